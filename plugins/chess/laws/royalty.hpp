// Which pieces are royal, and when they are in check. No other law knows what a king is.
#pragma once

#include "laws/walker.hpp"

namespace parlor::chess {

// The pieces that a side may not leave under attack.
template <class Eyes>
typename Eyes::Set royals(const Eyes& eyes, const typename Eyes::Board& board, Side side) {
  const auto crowned = eyes.crowned(board) & eyes.army(board, side);
  if (!eyes.variant().royalty_varies) return crowned;
  auto found = crowned;
  crowned.for_each([&](int square) {
    const Piece piece = board.board[square];
    if (eyes.count(board, piece) > eyes.variant()[piece].royal_up_to) found.remove(square);
  });
  return found;
}

// Whether two squares see each other along a file or a rank.
template <class Set>
bool face_each_other(const Grid& grid, int one, int other, const Set& occupied) {
  const bool same_file = (one - other) % grid.width() == 0;
  if (!same_file && grid.rank(one) != grid.rank(other)) return false;
  const int stride = same_file ? grid.width() : 1;
  for (int square = std::min(one, other) + stride; square < std::max(one, other);
       square += stride) {
    if (occupied.has(square)) return false;
  }
  return one != other;
}

// The enemies that would check a royal piece of `us` on a square.
template <class Eyes>
typename Eyes::Set checkers(const Eyes& eyes, const typename Eyes::Board& board, int square,
                            Side us, const typename Eyes::Set& occupied) {
  const Variant& variant = eyes.variant();
  auto found = eyes.attackers(board, square, !us, occupied);
  if (!variant.facing_forbidden && found.empty()) return found;
  (royals(eyes, board, !us) & occupied).for_each([&](int theirs) {
    // A capture that would destroy the enemy's own king is no threat.
    if (variant[board.board[theirs]].petrifies) found.remove(theirs);
    if (variant.captures_explode && variant.neighbours[square].has(theirs) &&
        !variant[board.board[theirs]].survives_nearby) {
      found = {};
    }
    if (variant.facing_forbidden && face_each_other(variant.grid, square, theirs, occupied)) {
      found.add(theirs);
    }
  });
  return found;
}

// Those of the `guarded` pieces that are in check, and all that are royal together if none is safe.
template <class Eyes>
typename Eyes::Set checked(const Eyes& eyes, const typename Eyes::Board& board, Side us,
                           const typename Eyes::Set& guarded) {
  const auto occupied = eyes.occupied(board);
  const auto attacked = [&](const typename Eyes::Set& squares) {
    typename Eyes::Set found;
    squares.for_each([&](int square) {
      if (checkers(eyes, board, square, us, occupied).any()) found.add(square);
    });
    return found;
  };
  if (!eyes.variant().royalty_varies) return attacked(guarded);
  typename Eyes::Set together;
  (eyes.crowned(board) & eyes.army(board, us)).for_each([&](int square) {
    if (eyes.variant()[board.board[square]].royal_together) together.add(square);
  });
  const auto found = attacked(guarded | together);
  return (together - found).empty() ? found : found - together;
}

template <class Eyes>
bool in_check(const Eyes& eyes, const typename Eyes::Board& board, Side side) {
  return checked(eyes, board, side, royals(eyes, board, side)).any();
}

}  // namespace parlor::chess
