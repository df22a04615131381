// The result of a position under perfect play, for two seats without chance or secrets.
#pragma once

#include "search/task.hpp"

namespace parlor::host {

inline constexpr std::uint64_t default_solver_nodes = 20'000'000;
// Where the game bounds its length, a node is far cheaper.
inline constexpr std::uint64_t default_endgame_nodes = 200'000'000;

struct Solution {
  int winner;                 // no_seat for a draw
  Move move;                  // one that keeps the result
  std::optional<int> lead{};  // by which the winner wins, if that was asked for
};

// Of equally good `moves`, it takes the first. Refuses a position that takes more nodes than the
// budget has, and a wish for the lead in a game that does not bound its length.
Solution solve(const Root& root, std::span<const Move> moves, Means means = {},
               bool wants_lead = false);

}  // namespace parlor::host
