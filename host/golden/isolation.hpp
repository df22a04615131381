// Runs Parlor as a case does: in the case's folder, and out of reach of the user's own.
#pragma once

#include "os/folders.hpp"
#include "os/process.hpp"

namespace parlor::host {

struct Isolation {
  fs::path directory;
  Folders folders;  // beside those that ship

  Run run(std::vector<std::string> arguments, std::string_view input, Milliseconds limit,
          const Futility& is_futile = {}) const;

  // Without the folders in front of files' names, so that it is the same in any checkout.
  std::string portable(std::string output) const;
};

}  // namespace parlor::host
