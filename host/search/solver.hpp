// The result of a position under perfect play, for two seats without chance or secrets.
#pragma once

#include "search/task.hpp"

namespace parlor::host {

inline constexpr std::uint64_t default_solver_nodes = 20'000'000;

struct Solution {
  int winner;  // no_seat for a draw
  Move move;   // one that keeps the result
};

// Of equally good `moves`, it takes the first. Refuses a position that takes more than `nodes`.
Solution solve(const Root& root, std::span<const Move> moves, std::uint64_t nodes);

}  // namespace parlor::host
