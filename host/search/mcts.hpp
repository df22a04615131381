// The bot `mcts`: Monte Carlo tree search for any sides, with chance, secrets and sealed moves.
#pragma once

#include "model/evaluator.hpp"
#include "search/branches.hpp"
#include "search/task.hpp"

namespace parlor::host {

// Longer random games are scored as they stand.
inline constexpr std::uint32_t longest_playout = 1000;

class Mcts {
 public:
  // How a simulation is scored where it leaves the tree.
  enum class Leaf { playout, evaluation };

  Mcts(Means means, Leaf leaf);

  Move choose(const Root& root, const Control& control);

 private:
  // The game at whose end the trees begin.
  struct Kept {
    std::uint64_t start;
    std::vector<Move> history;
  };

  std::optional<std::span<const Move>> way_to(const Root& root) const;

  Means means_;
  Leaf leaf_;
  std::vector<Branches> branches_;  // one for each thread, as are the evaluators
  std::vector<Evaluator> evaluators_;
  std::optional<Kept> kept_;
};

}  // namespace parlor::host
