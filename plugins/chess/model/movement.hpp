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

enum class Manner : std::uint8_t {
  free,
  lame,  // a leap that a piece on its path blocks
  hop,   // it must pass over exactly one piece
};

struct Step {
  Coordinates by;  // to the right and forward, as its owner sees the board
  int range = 1;   // how often it may repeat over empty squares; 1 is a leap
  bool moves = true;
  bool captures = true;
  Manner manner = Manner::free;
  bool first = false;         // it is a double step: only from that region, and never a capture
  bool en_passant = false;    // the notation says that it captures so
  bool lands_behind = false;  // a hop that ends on the square after its hurdle

  bool is_simple() const { return manner == Manner::free && !first && !en_passant; }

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

// A leap's path runs straight first, and then diagonally.
constexpr Coordinates first_leg(Coordinates by) {
  const int files = by.file < 0 ? -by.file : by.file;
  const int ranks = by.rank < 0 ? -by.rank : by.rank;
  return {files >= ranks ? by.file / files : 0, ranks >= files ? by.rank / ranks : 0};
}
// The squares that it passes, counted from its origin.
std::vector<Coordinates> path_of(Coordinates by);

// Adds the moves that a text in Betza's notation describes.
void add_betza(Movement& movement, std::string_view text, Flaws& flaws);

// The moves of a text that is known to be sound.
Movement betza(std::string_view text);

// The term for one step, or for it in all its ways. Empty if the notation has no atom for it.
std::string betza_term(const Step& step, bool in_all_ways);

}  // namespace parlor::chess
