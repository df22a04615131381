// How a piece moves, as a list of steps. Every way of defining a piece comes down to this.
#pragma once

#include <string_view>
#include <vector>

#include <parlor/grid.hpp>

#include "model/flaw.hpp"
#include "model/piece.hpp"

namespace parlor::chess {

// A range that reaches across any board.
inline constexpr int unlimited = max_board_side - 1;

struct Step {
  Coordinates by;  // to the right and forward, as its owner sees the board
  int range = 1;   // how often it may repeat over empty squares; 1 is a leap
  bool moves = true;
  bool captures = true;

  // Black sits opposite, so its right is White's left.
  constexpr Coordinates on_board(Side side) const { return side == white ? by : -by; }
  friend constexpr bool operator==(const Step&, const Step&) = default;
};

class Movement {
 public:
  // Adds a step, unless the piece has it already.
  Movement& add(const Step& step);
  // Adds a step in all its reflections and rotations.
  Movement& add_all_ways(Coordinates by, int range);

  const std::vector<Step>& steps() const { return steps_; }
  // Whether some step goes further than to a neighbouring square.
  bool jumps() const;

  // The order of the steps does not matter.
  friend bool operator==(const Movement& a, const Movement& b);

 private:
  std::vector<Step> steps_;
};

// The four or eight reflections and rotations of a vector.
std::vector<Coordinates> all_ways(Coordinates by);

// Adds the moves that a text in Betza's notation describes.
void add_betza(Movement& movement, std::string_view text, Flaws& flaws);

// The term for one step, or for it in all its ways. Empty if the notation has no atom for it.
std::string betza_term(const Step& step, bool in_all_ways);

}  // namespace parlor::chess
