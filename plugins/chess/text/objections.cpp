// Goes through the conditions of a move in the order in which a player would.
#include "text/objections.hpp"

#include <cstdlib>
#include <utility>

#include "model/reach.hpp"

namespace parlor::chess {
namespace {

// "the rook on a1"
std::string thing_on(const Variant& variant, const Position& position, int square) {
  return cat("the ", variant.gaps.has(square) ? "gap" : variant.pieces[position.board[square]].name,
             " on ", variant.grid.name(square));
}

std::string blocked_by(const Variant& variant, const Position& position, int square) {
  return cat("the way is blocked by ", thing_on(variant, position, square));
}

// For the position that the move would lead to.
std::string check_objection(const Variant& variant, const Position& after) {
  const Side us = after.status.side;
  const int from = attacker(variant, after, after.king_square(us), !us);
  if (from == no_square) return "the game is over";
  return cat("the king would be in check from ", thing_on(variant, after, from));
}

// Whether a king's move looks like an attempt to castle.
bool means_castling(const Variant& variant, const Position& position, int from, int to) {
  if (variant.grid.rank(from) != variant.grid.rank(to) || std::abs(to - from) < 2) return false;
  const int partner = castling_rook(variant, position, from, to > from);
  const bool at_home = from == variant.start.king_square(position.status.side);
  return to == partner ||
         ((at_home || partner != no_square) && to == variant.castle_target(from, to));
}

}  // namespace

std::string move_objection(const Variant& variant, const Position& position, int from, int to) {
  const Grid& grid = variant.grid;
  const Side us = position.status.side;
  const Piece piece = position.board[from];
  if (piece == no_piece) return cat("there is no piece on ", grid.name(from));
  const std::string mover = thing_on(variant, position, from);
  if (side_of(piece) != us)
    return cat(mover, " is not your piece; it is ", side_name(us), "'s move");
  if (variant.gaps.has(to)) return cat(grid.name(to), " is a gap");
  if (kind_of(piece) == king && means_castling(variant, position, from, to)) {
    return castling_objection(variant, position, to > from);
  }

  const bool en_passant = kind_of(piece) == pawn && to == position.status.en_passant;
  const bool capture = en_passant || position.board[to] != no_piece;
  const Reach way = reach(variant, position, from, to, capture);
  if (!way.possible) {
    std::string cannot = cat(mover, " cannot move to ", grid.name(to));
    if (!reach(variant, position, from, to, !capture).possible) return cannot;
    if (capture) return blocked_by(variant, position, to);
    return cat(cannot, " except to capture");
  }
  if (!way.open()) return blocked_by(variant, position, way.blocker);
  if (position.holds(to, us)) return blocked_by(variant, position, to);

  Position after = position;
  after.board[to] = std::exchange(after.board[from], no_piece);
  if (en_passant) after.board[variant.ahead(to, !us)] = no_piece;
  return check_objection(variant, after);
}

std::string castling_objection(const Variant& variant, const Position& position, bool right) {
  const Side us = position.status.side;
  const int from = position.king_square(us);
  const int partner = castling_rook(variant, position, from, right);
  if (partner == no_square) return cat(side_name(us), " has no right to castle on that side");
  const int to = variant.castle_target(from, partner);
  const int step = right ? 1 : -1;
  const int far_end = right ? std::max(to, partner) : std::min(to, partner);
  for (int square = from + step; square != far_end + step; square += step) {
    if (square != partner && !variant.is_free(position, square)) {
      return blocked_by(variant, position, square);
    }
  }
  for (int square = from; square != to; square += step) {
    const int enemy = attacker(variant, position, square, !us);
    if (enemy == no_square) continue;
    return cat("the king cannot castle ", square == from ? "out of" : "through", " check from ",
               thing_on(variant, position, enemy));
  }
  Position after = position;
  after.board[from] = after.board[partner] = no_piece;
  after.board[to] = piece_of(us, king);
  after.board[to - step] = piece_of(us, rook);
  return check_objection(variant, after);
}

std::string promotion_choices(const Variant& variant) {
  std::string text = "a pawn promotes to ";
  for (const Kind kind : variant.promotions) {
    if (kind != variant.promotions.front())
      text += kind == variant.promotions.back() ? " or " : ", ";
    text += variant.pieces[kind].letter;
  }
  return text;
}

}  // namespace parlor::chess
