// A rectangle that holds the discs of two seats, and obstacles. It is the plain form in which a
// game reads, writes and draws the positions that it plays on bitboards.
#pragma once

#include <algorithm>
#include <parlor/discs.hpp>
#include <vector>

namespace common {

using parlor::Cell;

struct Sheet {
  int width;
  int height;
  parlor::RankOne rank_one;
  std::vector<Cell> cells;  // from a1, rank by rank

  Sheet(int files, int ranks, parlor::RankOne first_rank, Cell everywhere)
      : width(files), height(ranks), rank_one(first_rank), cells(files * ranks, everywhere) {}

  parlor::Grid grid(int stride = 0) const { return {width, height, rank_one, stride}; }
  int longer_side() const { return std::max(width, height); }
  Cell at(parlor::Coordinates where) const { return cells[(where.rank * width) + where.file]; }
  Cell& at(parlor::Coordinates where) { return cells[(where.rank * width) + where.file]; }
  bool holds(Cell cell) const;

  // To and from the bitboards of a Plane.
  template <class Plane>
  typename Plane::Squares squares_with(Cell cell) const {
    typename Plane::Squares squares;
    for (int rank = 0; rank < height; ++rank) {
      for (int file = 0; file < width; ++file) {
        if (at({file, rank}) == cell) squares.add((rank * Plane::stride) + file);
      }
    }
    return squares;
  }
  template <class Plane>
  void fill(const typename Plane::Squares& squares, Cell cell) {
    for (const int square : squares) at({square % Plane::stride, square / Plane::stride}) = cell;
  }

  void draw(parlor::View& view, parlor::Colour tint) const;

  friend bool operator==(const Sheet&, const Sheet&) = default;
};

}  // namespace common
