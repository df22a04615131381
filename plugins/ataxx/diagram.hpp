// A position square by square: the plain form in which it is read and written.
#pragma once

#include <parlor/discs.hpp>
#include <string>
#include <string_view>
#include <vector>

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

struct Diagram : parlor::DiscBoard<parlor::RankOne::bottom> {
  int seat = blue;      // to move
  int quiet_moves = 0;  // since the last clone
  int round = 1;        // grows after each move of Red

  using DiscBoard::DiscBoard;

  // Reads Ataxx FEN, whose two numbers may be left out, or refuses it with the reason.
  static Diagram parse(std::string_view fen, int size);
  std::string fen() const;
};

}  // namespace ataxx
