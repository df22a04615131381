// The test suite of a module, or of a variant: what it declares, and then the properties.
#pragma once

#include <string>

#include "os/process.hpp"
#include "variant/library.hpp"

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

// Both fork, so call them before other threads start. Each build of a module is checked.
Conformance check_module(const fs::path& file, const Folders& folders,
                         const ConformanceSettings& settings);
Conformance check_variant(const fs::path& file, const Library& library,
                          const ConformanceSettings& settings);

}  // namespace parlor::host
