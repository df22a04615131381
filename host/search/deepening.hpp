// Searches a root one ply deeper each time, and keeps its best moves in order.
#pragma once

#include "search/alpha_beta.hpp"

namespace parlor::host {

struct DeepeningPlan {
  int first_depth = 1;
  int last_depth = max_plies / 2;
  std::uint64_t enough_nodes = UINT64_MAX;  // it begins no depth after so many
  std::uint64_t seed = 0;
};

// `tree` has begun at `root`.
Move deepen(AlphaBeta& tree, const Root& root, const DeepeningPlan& plan, const Meter& meter,
            const Control& control);

// For a game with secrets: the move that is best on average over several deals of them.
Move deepen_in_imagined_games(AlphaBeta& tree, const Root& root, const DeepeningPlan& plan,
                              const Meter& meter);

}  // namespace parlor::host
