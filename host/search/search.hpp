// The bot `search`: alpha-beta, one ply deeper each time until the budget ends.
#pragma once

#include "search/sample.hpp"
#include "search/task.hpp"
#include "search/transpositions.hpp"

namespace parlor::host {

// Empty if the game has two seats and neither chance nor secrets. Otherwise what it has instead.
std::string obstacle_to_search(const Rules& rules);

// Throws if there is one. `who` asked for it.
void require_perfect_information(const Rules& rules, std::string_view who);

class Search {
 public:
  // Where the game has chance or secrets, it searches several imagined games and takes the move
  // that is best on average. That is sound only while they decide little, so only levels use it.
  Search(Budget budget, std::size_t memory, const Sample& sample)
      : budget_(budget), memory_(memory), has_forcing_moves_(sample.has_forcing_moves) {}

  Move choose(const Root& root, const Control& control);

 private:
  Budget budget_;
  std::size_t memory_;
  bool has_forcing_moves_;
  Transpositions table_;
};

}  // namespace parlor::host
