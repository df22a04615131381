// Opens a shared library and finds its game's table.
#pragma once

#include "os/files.hpp"
#include "parlor/abi/game.h"

namespace parlor::host {

// The builds of a module that this processor runs, best first, each with its level: those in
// LEVEL/NAME.so that were made together with it, and then itself.
std::vector<std::pair<std::string, fs::path>> builds_of(const fs::path& file);

// Whether this processor has pext only as microcode, which makes a build that uses it the slower
// one.
bool has_slow_pext();

// The first of those that is quick here, unless PARLOR_CPU_LEVEL forces another.
fs::path tuned_build(const fs::path& file, bool is_pext_slow = has_slow_pext());

// Whether the folder is one that holds such builds.
bool is_level_folder(const fs::path& folder);

// Throws a plugin-fault with the cause. The library stays loaded.
const parlor_game& open_library(const fs::path& file);

}  // namespace parlor::host
