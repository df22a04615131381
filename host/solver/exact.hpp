// The exact lead under perfect play, in a game of two seats that says how many moves are left.
#pragma once

#include "search/task.hpp"

namespace parlor::host {

struct ExactSolution {
  int lead;  // of the seat to act
  Move move;
};

// Whether the game bounds its length from here.
bool has_exact_endgame(const Root& root);

// Of equally good `moves`, it takes the first. Unless `wants_lead`, only the lead's sign is right,
// and all wins are equally good. The model only orders moves. Nothing once the nodes are spent.
std::optional<ExactSolution> solve_exactly(const Root& root, std::span<const Move> moves,
                                           const Means& means, bool wants_lead);

}  // namespace parlor::host
