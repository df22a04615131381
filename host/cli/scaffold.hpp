// Writes a new game's project from the SDK's template.
#pragma once

#include "variant/library.hpp"

namespace parlor::host {

// Makes the folder PARENT/NAME and returns it. It refuses a folder that holds anything, and a name
// that cannot be a game's or is one already.
fs::path write_scaffold(const std::string& name, const std::string& kind, const fs::path& parent,
                        const Library& library);

// Writes a game that needs no compiler, and a golden file beside it. Returns the first.
fs::path write_yaml_scaffold(const std::string& name, const fs::path& folder);

}  // namespace parlor::host
