// Walks a piece's steps over the board.
#include "model/reach.hpp"

namespace parlor::chess {
namespace {

// How many times `by` makes up `distance`, or 0 if no whole number does.
int repeats(Coordinates by, Coordinates distance) {
  if (by.file * distance.rank != by.rank * distance.file) return 0;
  const int times = by.file != 0 ? distance.file / by.file : distance.rank / by.rank;
  return times > 0 && Coordinates{by.file * times, by.rank * times} == distance ? times : 0;
}

}  // namespace

Reach reach(const Variant& variant, const Position& position, int from, int to, bool capture) {
  const Grid& grid = variant.grid;
  const Piece piece = position.board[from];
  const Coordinates distance{grid.file(to) - grid.file(from), grid.rank(to) - grid.rank(from)};
  const bool steps_twice =
      kind_of(piece) == pawn && !capture && variant.double_steps[side_of(piece)].has(from);
  Reach result;
  for (const Step& step : variant.pieces[piece].movement.steps()) {
    const Coordinates by = step.on_board(side_of(piece));
    const int times = repeats(by, distance);
    if (times == 0 || times > (steps_twice ? 2 : step.range)) continue;
    if (!(capture ? step.captures : step.moves)) continue;
    const int stride = grid.square(by);
    int square = from + stride;
    while (square != to && variant.is_free(position, square)) square += stride;
    if (square == to) return {.possible = true};
    result = {.possible = true, .blocker = square};
  }
  return result;
}

int attacker(const Variant& variant, const Position& position, int square, Side by) {
  for (const int from : variant.squares) {
    if (position.holds(from, by) && reach(variant, position, from, square, true).open())
      return from;
  }
  return no_square;
}

bool in_check(const Variant& variant, const Position& position, Side side) {
  return attacker(variant, position, position.king_square(side), !side) != no_square;
}

int castling_rook(const Variant& variant, const Position& position, int king_square, bool right) {
  for (const int square : position.castlers) {
    if (position.holds(square, side_of(position.board[king_square])) &&
        variant.grid.rank(square) == variant.grid.rank(king_square) &&
        (square > king_square) == right) {
      return square;
    }
  }
  return no_square;
}

int victim_square(const Variant& variant, const Position& position, Move move) {
  const Side them = !position.status.side;
  if (action_of(move) == Action::en_passant) return variant.ahead(target(move), them);
  return position.holds(target(move), them) ? target(move) : no_square;
}

}  // namespace parlor::chess
