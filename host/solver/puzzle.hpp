// Solves a game of one side that has neither chance nor secrets.
#pragma once

#include "search/task.hpp"

namespace parlor::host {

// The moves that solve it, or nothing if none do. Refuses a puzzle that takes more than `nodes`.
std::optional<std::vector<Move>> solve_puzzle(const Root& root, std::uint64_t nodes);

}  // namespace parlor::host
