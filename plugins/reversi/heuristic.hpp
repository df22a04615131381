// The `heuristic` bot, which looks one move ahead. Transcripts of the classic dialogue depend on
// each of its choices, so its numbers are part of the rules.
#pragma once

#include <algorithm>
#include <climits>

#include "reversi/board.hpp"
#include "reversi/notation.hpp"

namespace reversi {

constexpr bool is_usual(const parlor::Grid& grid) {
  return grid.width() == usual_size && grid.height() == usual_size;
}

constexpr int square_weight(parlor::Coordinates at, const parlor::Grid& grid) {
  const int across = std::min(at.file, grid.width() - 1 - at.file);
  const int down = std::min(at.rank, grid.height() - 1 - at.rank);
  if (across == 0 && down == 0) return 100;
  if (across == 1 && down == 1) return -30;
  if (across + down == 1) return is_usual(grid) ? -20 : -30;
  return across == 0 || down == 0 ? 10 : 0;
}

template <class Plane>
parlor::Move heuristic_move(const Board<Plane>& board, const Discs<Plane>& discs, Goal goal) {
  const parlor::Grid& grid = board.grid();
  const int disc_count = (discs.own | discs.enemy).count();
  const int weight_tenths = disc_count < 20 ? 8 : disc_count < 50 ? 5 : 2;
  const bool guards_corners =
      goal == Goal::most && !board.wraps() && is_usual(grid) && disc_count < 50;
  const auto yields_a_corner = [&](int square) {
    const auto replies = board.moves(board.after(discs, square));
    constexpr int bottom = 7 * Plane::stride;
    return replies.has(0) || replies.has(7) || replies.has(bottom) || replies.has(bottom + 7);
  };

  parlor::Move best = pass;
  int best_tenths = INT_MIN;
  for (const int square : board.moves(discs)) {
    const int weight = board.wraps() ? 0 : square_weight(grid.coordinates(square), grid);
    int tenths =
        (weight_tenths * weight) + ((10 - weight_tenths) * board.flips(discs, square).count());
    if (goal == Goal::fewest) tenths = -tenths;
    if (guards_corners && yields_a_corner(square)) tenths -= 1500;
    if (tenths > best_tenths) {
      best = square;
      best_tenths = tenths;
    }
  }
  return best;
}

}  // namespace reversi
