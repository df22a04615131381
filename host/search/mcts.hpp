// The bot `mcts`: Monte Carlo tree search for any sides, with chance, secrets and sealed moves.
#pragma once

#include "search/task.hpp"

namespace parlor::host {

// Longer random games are scored as they stand.
inline constexpr std::uint32_t longest_playout = 1000;

class Mcts {
 public:
  // How a simulation is scored where it leaves the tree.
  enum class Leaf { playout, evaluation };

  Mcts(Budget budget, Leaf leaf, std::size_t memory)
      : budget_(budget), leaf_(leaf), memory_(memory) {}

  Move choose(const Root& root, const Control& control);

 private:
  Budget budget_;
  Leaf leaf_;
  std::size_t memory_;
};

}  // namespace parlor::host
