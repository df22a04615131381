// A module's test suite: its header and declarations, then the properties at several options.
#pragma once

#include <string>

#include "os/folders.hpp"
#include "os/process.hpp"

namespace parlor::host {

struct ConformanceSettings {
  int games = 0;  // at the default options; a quarter as many at each other setting
  bool forks = true;
  Milliseconds patience{};  // for one call into the module
};

struct Conformance {
  bool passed = false;
  std::string text;  // what was tested, or the broken promise and a transcript that shows it
};

// It forks, so call it before other threads start.
Conformance check_module(const fs::path& file, const Folders& folders,
                         const ConformanceSettings& settings);

}  // namespace parlor::host
