// Writes moves.
#include "text/notation.hpp"

#include "model/reach.hpp"

namespace parlor::chess {
namespace {

// As much of the square of origin as tells a move from those of like pieces.
std::string distinction(const Referee& referee, const Position& position, Move move) {
  const Grid& grid = referee.variant().grid;
  const int from = origin(move);
  bool any_rival = false;
  bool same_file = false;
  bool same_rank = false;
  for (const Move other : referee.moves(position)) {
    const int rival = origin(other);
    if (target(other) != target(move) || rival == from) continue;
    if (position.board[rival] != position.board[from]) continue;
    any_rival = true;
    same_file |= grid.file(rival) == grid.file(from);
    same_rank |= grid.rank(rival) == grid.rank(from);
  }
  if (!any_rival) return "";
  if (!same_file) return cat(file_letter(grid.file(from)));
  return same_rank ? grid.name(from) : cat(grid.rank(from) + 1);
}

std::string bare_san(const Referee& referee, const Position& position, Move move) {
  const Variant& variant = referee.variant();
  if (action_of(move) == Action::castle) return target(move) > origin(move) ? "O-O" : "O-O-O";
  const Piece piece = position.board[origin(move)];
  const bool captures = victim_square(variant, position, move) != no_square;
  std::string text;
  if (kind_of(piece) != pawn) {
    text = cat(upper(variant.pieces[piece].letter), distinction(referee, position, move));
  } else if (captures) {
    text = cat(file_letter(variant.grid.file(origin(move))));
  }
  text += cat(captures ? "x" : "", variant.grid.name(target(move)));
  if (action_of(move) == Action::promote) {
    text += cat('=', upper(variant.pieces[new_kind(move)].letter));
  }
  return text;
}

}  // namespace

std::string uci_name(const Variant& variant, Move move) {
  std::string to = variant.grid.name(target(move));
  const char letter = variant.pieces[new_kind(move)].letter;
  switch (action_of(move)) {
    case Action::convert:
      return to;
    case Action::appear:
      return cat(upper(letter), '@', to);
    case Action::promote:
      return cat(variant.grid.name(origin(move)), to, letter);
    default:
      return cat(variant.grid.name(origin(move)), to);
  }
}

std::string san_name(const Referee& referee, const Position& position, Move move) {
  const Variant& variant = referee.variant();
  if (is_outcome(move)) return uci_name(variant, move);
  std::string text = bare_san(referee, position, move);
  const Position next = referee.before_effect(position, move);
  if (in_check(variant, next, next.status.side)) {
    const bool fires = position.power_ups.squares().has(target(move));
    text += !fires && referee.moves(next).empty() ? '#' : '+';
  }
  return text;
}

}  // namespace parlor::chess
