// A position square by square: the plain form in which it is read, written and drawn.
#pragma once

#include <parlor/view.hpp>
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

enum class Cell : char { blue_piece = 'x', red_piece = 'o', vacant = '.', obstacle = '-' };

constexpr Cell piece_of(int seat) { return seat == blue ? Cell::blue_piece : Cell::red_piece; }

struct Diagram {
  int size;
  std::vector<Cell> cells;  // from a1, rank by rank
  int seat = blue;          // to move
  int quiet_moves = 0;      // since the last clone
  int round = 1;            // grows after each move of Red

  Diagram(int side, Cell everywhere) : size(side), cells(side * side, everywhere) {}

  // Reads Ataxx FEN, whose two numbers may be left out, or refuses it with the reason.
  static Diagram parse(std::string_view fen, int size);
  std::string fen() const;

  void draw(parlor::View& view) const;

  parlor::Grid grid(int stride = 0) const { return {size, size, parlor::RankOne::bottom, stride}; }
  Cell at(parlor::Coordinates where) const { return cells[(where.rank * size) + where.file]; }
  Cell& at(parlor::Coordinates where) { return cells[(where.rank * size) + where.file]; }
};

}  // namespace ataxx
