// Opens a shared library and finds its game's table.
#pragma once

#include "os/files.hpp"
#include "parlor/abi/game.h"

namespace parlor::host {

// The best build of a module that this processor runs: LEVEL/NAME.so beside it, or itself.
// PARLOR_CPU_LEVEL forces a level.
fs::path tuned_build(const fs::path& file);

// Throws a plugin-fault with the cause. The library stays loaded.
const parlor_game& open_library(const fs::path& file);

}  // namespace parlor::host
