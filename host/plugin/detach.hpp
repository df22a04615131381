// Lets a loaded library outlive its file.
#pragma once

#include "os/files.hpp"

namespace parlor::host {

// Moves what is mapped from the file into memory of its own. Otherwise `cp` over the file, which
// truncates it first, takes the running code and its relocations away.
void detach_from_file(const fs::path& file);

}  // namespace parlor::host
