// Castling: when the way is clear and safe, what the move does, and how rights come and go.
#pragma once

#include "laws/royalty.hpp"

namespace parlor::chess {

// The squares of a rank from one to another, both included.
template <class Set>
Set stretch(int one, int other) {
  Set squares;
  for (int square = std::min(one, other); square <= std::max(one, other); ++square) {
    squares.add(square);
  }
  return squares;
}

// What stands in the way of the king or the rook. Both may cross each other's squares.
template <class Set>
Set castling_obstacles(const Variant& variant, int king_square, int rook_square, Set occupied) {
  const Set paths = stretch<Set>(king_square, variant.castle_target(king_square, rook_square)) |
                    stretch<Set>(rook_square, variant.rook_target(king_square, rook_square));
  return (paths & occupied) - Set::of(king_square) - Set::of(rook_square);
}

// The square that a royal piece would castle out of or through although it is attacked, if any.
template <class Eyes>
int unsafe_castling_square(const Eyes& eyes, const typename Eyes::Board& board, Move move) {
  const Side us = board.status.side;
  const int from = origin(move);
  if (!royals(eyes, board, us).has(from)) return no_square;
  const int to = eyes.variant().landing(move);
  auto occupied = eyes.occupied(board);
  // Beside the enemy king a check is void, so a line may run through the king.
  if (eyes.variant().captures_explode) occupied.remove(from);
  for (int square = from; square == from || square != to; square += to > from ? 1 : -1) {
    if (checkers(eyes, board, square, us, occupied).any()) return square;
    if (from == to) break;
  }
  return no_square;
}

template <class Eyes>
void castle(const Eyes& eyes, typename Eyes::Board& board, int king_square, int rook_square) {
  const Variant& variant = eyes.variant();
  const Side us = board.status.side;
  board.castlers -= eyes.army(board, us);
  if (variant.castling.opposite) {
    typename Eyes::Set(board.castlers).for_each([&](int theirs) {
      const bool same_wing = (theirs > board.castling_kings[!us]) == (rook_square > king_square);
      if (same_wing) board.castlers.remove(theirs);
    });
  }
  const Piece partner = eyes.lift(board, rook_square);
  eyes.put(board, variant.castle_target(king_square, rook_square), eyes.lift(board, king_square));
  eyes.put(board, variant.rook_target(king_square, rook_square), partner);
}

// Call it before the piece on a square moves or leaves the board.
template <class Eyes>
void forfeit_castling(const Eyes& eyes, typename Eyes::Board& board, int square) {
  if (board.castlers.empty()) return;
  const Side side = side_of(board.board[square]);
  board.castlers -=
      square == board.castling_kings[side] ? eyes.army(board, side) : Eyes::Set::of(square);
}

// A king on its file of the first rank and a rook in the corner may castle once both are dropped.
template <class Eyes>
void grant_castling(const Eyes& eyes, typename Eyes::Board& board, int dropped) {
  const Variant& variant = eyes.variant();
  const Castling& castling = variant.castling;
  const Side us = board.status.side;
  const int left = variant.grid.square({0, us == white ? 0 : variant.grid.height() - 1});
  const int home = left + castling.dropped_on.value_or(0);
  const auto stands = [&](const std::vector<Kind>& kinds, int square) {
    return board.holds(square, us) && contains(kinds, kind_of(board.board[square]));
  };
  if (!stands(castling.kings, home)) return;
  for (const int corner : {left, left + variant.grid.width() - 1}) {
    if ((dropped != home && dropped != corner) || !stands(castling.rooks, corner)) continue;
    board.castlers.add(corner);
    board.castling_kings[us] = home;
  }
}

}  // namespace parlor::chess
