// A square board that holds the discs of two seats, and obstacles. It is the plain form in which a
// game reads, writes and draws the positions that it plays on bitboards.
#pragma once

#include <cstdint>
#include <vector>

#include "parlor/view.hpp"

namespace parlor {

enum class Cell : std::uint8_t { first_disc, second_disc, vacant, obstacle };

constexpr Cell disc_of(int seat) { return static_cast<Cell>(seat); }

inline void draw_discs(View& view, const Grid& board, const std::vector<Cell>& cells, Colour tint) {
  view.add_grid(board, tint);
  for (const int square : board.squares()) {
    const Cell cell = cells[square];
    if (cell == Cell::obstacle) {
      view.tokens.push_back(obstacle_token(board.name(square)));
    } else if (cell != Cell::vacant) {
      view.tokens.push_back({.site = board.name(square), .seat = static_cast<int>(cell)});
    }
  }
}

template <RankOne Ranks>
struct DiscBoard {
  int size;
  std::vector<Cell> cells;  // from a1, rank by rank

  DiscBoard(int side, Cell everywhere) : size(side), cells(side * side, everywhere) {}

  Grid grid(int stride = 0) const { return {size, size, Ranks, stride}; }
  Cell at(Coordinates where) const { return cells[(where.rank * size) + where.file]; }
  Cell& at(Coordinates where) { return cells[(where.rank * size) + where.file]; }

  // To and from the bitboards of a Plane.
  template <class Plane>
  typename Plane::Squares squares_with(Cell cell) const {
    const Grid padded = grid(Plane::stride);
    typename Plane::Squares squares;
    for (const int square : padded.squares()) {
      if (at(padded.coordinates(square)) == cell) squares.add(square);
    }
    return squares;
  }
  template <class Plane>
  void fill(const typename Plane::Squares& squares, Cell cell) {
    for (const int square : squares) at(grid(Plane::stride).coordinates(square)) = cell;
  }

  void draw(View& view, Colour tint) const { draw_discs(view, grid(), cells, tint); }

  friend bool operator==(const DiscBoard&, const DiscBoard&) = default;
};

}  // namespace parlor
