// The result of a position under perfect play, for two seats without chance or secrets.
#pragma once

#include "session/session.hpp"

namespace parlor::host {

inline constexpr std::uint64_t default_solver_nodes = 20'000'000;

struct Solution {
  int winner;  // no_seat for a draw
  Move move;   // one that keeps the result
};

// Refuses a game that it cannot solve, and a position that takes more than `nodes`.
Solution solve(const Session& session, std::uint64_t nodes);

}  // namespace parlor::host
