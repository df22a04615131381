// Steps around a board that wraps, by rotating its rows.
#include "reversi/torus.hpp"

namespace reversi::torus {

using parlor::Coordinates;
using parlor::Grid;

namespace {

using Rows = rows::Rows<Huge>;

int wrapped(int line, int count) { return line < 0 ? count - 1 : line == count ? 0 : line; }

std::uint32_t rotated(std::uint32_t row, int files, int width) {
  const int by = files < 0 ? width - 1 : files;
  return ((row << by) | (row >> (width - by))) & ((1U << width) - 1);
}

}  // namespace

Squares moved(const Squares& squares, Coordinates step, const Grid& grid) {
  const auto before = std::bit_cast<Rows>(squares);
  Rows after{};
  for (int rank = 0; rank < grid.height(); ++rank) {
    after[wrapped(rank + step.rank, grid.height())] =
        rotated(before[rank], step.file, grid.width());
  }
  return std::bit_cast<Squares>(after);
}

Squares flanking(const Squares& own_squares, const Squares& enemy_squares, const Grid& grid) {
  const auto own = std::bit_cast<Rows>(own_squares);
  const auto enemy = std::bit_cast<Rows>(enemy_squares);
  Rows past{};
  // Each run ends, at the latest where it comes back to the disc that it started from.
  const auto follow = [&](int rank, Coordinates step) {
    std::uint32_t runs = rotated(own[rank], step.file, grid.width());
    rank = wrapped(rank + step.rank, grid.height());
    while ((runs &= enemy[rank]) != 0) {
      runs = rotated(runs, step.file, grid.width());
      rank = wrapped(rank + step.rank, grid.height());
      past[rank] |= runs;
    }
  };
  for (int rank = 0; rank < grid.height(); ++rank) {
    if (own[rank] == 0) continue;
    for (const Coordinates line : parlor::line_steps) {
      follow(rank, line);
      follow(rank, -line);
    }
  }
  return std::bit_cast<Squares>(past);
}

Squares claimed(const Squares& own, const Squares& enemy, int square, const Grid& grid) {
  const auto next = [&](int from, Coordinates step) {
    return (wrapped((from / Huge::stride) + step.rank, grid.height()) * Huge::stride) +
           wrapped((from % Huge::stride) + step.file, grid.width());
  };
  Squares claims = Squares::of(square);
  for (const Coordinates line : parlor::line_steps) {
    for (const Coordinates step : {line, -line}) {
      // A run all the way round meets the square itself, still vacant, and so is not closed.
      int at = next(square, step);
      while (enemy.has(at)) at = next(at, step);
      if (!own.has(at)) continue;
      while ((at = next(at, -step)) != square) claims.add(at);
    }
  }
  return claims;
}

}  // namespace reversi::torus
