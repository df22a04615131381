// A position square by square: the plain form in which it is read and written.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "common/sheet.hpp"

namespace ataxx {

inline constexpr int min_size = 4;
inline constexpr int max_size = 16;

// So many moves in a row without a clone are a draw.
inline constexpr int max_quiet_moves = 100;

inline constexpr int blue = 0;
inline constexpr int red = 1;

const std::vector<parlor::Seat>& seats();

inline constexpr parlor::Colour slate = 0xC9CED6;

using parlor::Cell;
using parlor::disc_of;

// The most steps that a move covers. A jump is longer than any clone.
struct Reach {
  int clone = 1;
  int jump = 2;

  bool has_jumps() const { return jump > clone; }
  friend bool operator==(Reach, Reach) = default;
};

struct Diagram : common::Sheet {
  int seat = blue;      // to move
  int quiet_moves = 0;  // since the last clone
  int round = 1;        // grows after each move of Red

  explicit Diagram(Sheet sheet) : Sheet(std::move(sheet)) {}
  Diagram(int files, int ranks, Cell everywhere)
      : Sheet(files, ranks, parlor::RankOne::bottom, everywhere) {}

  // The squares of a seat's pieces at most so many steps from one, in reading order.
  std::vector<parlor::Coordinates> pieces_near(parlor::Coordinates centre, int owner,
                                               int steps) const;
  // The cells of the vacant squares that have such a piece.
  std::vector<int> vacant_near(int owner, int steps) const;

  // Reads Ataxx FEN, whose two numbers may be left out, or refuses it with the reason.
  static Diagram parse(std::string_view fen, int files, int ranks);
  std::string fen() const;
};

}  // namespace ataxx
