// Tries a module in a child process, so that one that crashes or hangs costs only itself.
#pragma once

#include <string>

#include "os/files.hpp"

namespace parlor::host {

struct Probe {
  bool works = false;
  std::string text;  // the game's summary, or why it cannot be loaded
};

// It forks, so call it before other threads start.
Probe probe_module(const fs::path& file);

}  // namespace parlor::host
