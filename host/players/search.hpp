// The bot `search`: alpha-beta, one ply deeper each time until the budget ends.
#pragma once

#include "players/player.hpp"
#include "players/transpositions.hpp"

namespace parlor::host {

// Throws unless the game has two seats and neither chance nor secrets. `who` asked for it.
void require_perfect_information(const Rules& rules, std::string_view who);

class Search : public Player {
 public:
  // Where the game has chance or secrets, it searches several imagined games and takes the move
  // that is best on average. That is sound only while they decide little, so only levels use it.
  Search(Budget budget, std::size_t memory) : budget_(budget), memory_(memory) {}

  Move choose(const Session& session, const Control& control) override;

 private:
  Budget budget_;
  std::size_t memory_;
  Transpositions table_;
};

}  // namespace parlor::host
