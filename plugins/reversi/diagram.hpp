// A position square by square: the plain form in which it is read, written and drawn.
#pragma once

#include <parlor/view.hpp>
#include <string>
#include <string_view>
#include <vector>

namespace reversi {

inline constexpr int min_size = 4;
inline constexpr int max_size = 26;

inline constexpr int black = 0;
inline constexpr int white = 1;

const std::vector<parlor::Seat>& seats();

inline constexpr parlor::Colour felt = 0x2E8B57;

enum class Cell : char { black_disc = 'X', white_disc = 'O', vacant = '-', obstacle = '#' };

constexpr Cell disc_of(int seat) { return seat == black ? Cell::black_disc : Cell::white_disc; }

struct Diagram {
  int size;
  std::vector<Cell> cells;  // in reading order
  int seat = black;         // to move

  Diagram(int side, Cell everywhere) : size(side), cells(side * side, everywhere) {}

  // The four discs in the middle, and Black to move.
  static Diagram opening(int size);

  // Reads what `text()` writes, or refuses it with the reason.
  static Diagram parse(std::string_view text, int size);
  std::string text() const;

  void draw(parlor::View& view) const;

  parlor::Grid grid(int stride = 0) const { return {size, size, parlor::RankOne::top, stride}; }
  Cell at(parlor::Coordinates where) const { return cells[(where.rank * size) + where.file]; }
  Cell& at(parlor::Coordinates where) { return cells[(where.rank * size) + where.file]; }

  friend bool operator==(const Diagram&, const Diagram&) = default;
};

}  // namespace reversi
