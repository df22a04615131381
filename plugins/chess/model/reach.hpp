// Questions about single pieces, answered by walking the board. They check positions and explain
// refusals; the moves of a game come from engine/legal_moves.hpp.
#pragma once

#include "model/variant.hpp"

namespace parlor::chess {

struct Reach {
  bool possible = false;    // the piece has such a move on an empty board
  int blocker = no_square;  // the piece or the gap that is in the way, if any

  bool open() const { return possible && blocker == no_square; }
};

// Whether the piece on `from` gets to `to` by one of its steps, to capture or just to move.
Reach reach(const Variant& variant, const Position& position, int from, int to, bool capture);

// The square of a piece of side `by` that attacks `square`, or `no_square`.
int attacker(const Variant& variant, const Position& position, int square, Side by);

bool in_check(const Variant& variant, const Position& position, Side side);

// The rook with which the king on that square may castle to the right or left, or `no_square`.
int castling_rook(const Variant& variant, const Position& position, int king_square, bool right);

// Where the piece stands that a move captures, or `no_square`.
int victim_square(const Variant& variant, const Position& position, Move move);

}  // namespace parlor::chess
