// Finds the rooks that castling rights speak of, and says why a right cannot hold.
#include "text/castling_field.hpp"

#include <cstdlib>

#include "model/reach.hpp"

namespace parlor::chess {
namespace {

int outermost_rook(const Variant& variant, const Position& position, Side side, bool right) {
  int found = no_square;
  std::optional<int> square = position.king_square(side);
  while ((square = variant.grid.step(*square, {right ? 1 : -1, 0}))) {
    if (position.board[*square] == piece_of(side, rook)) found = *square;
  }
  return found;
}

bool has_left_home(const Position& position, const Position* home, Side side) {
  if (home == nullptr || home->king_square(side) == position.king_square(side)) return false;
  bool could_castle = false;
  for (const int square : home->castlers) could_castle |= home->holds(square, side);
  return could_castle;
}

// Why a side cannot have the right to castle with that rook; empty if it can.
std::string objection(const Variant& variant, const Position& position, const Position* home,
                      Side side, int rook_square) {
  const Grid& grid = variant.grid;
  const int king_square = position.king_square(side);
  const std::string the_king = cat("the king on ", grid.name(king_square));
  if (rook_square == no_square || position.board[rook_square] != piece_of(side, rook) ||
      grid.rank(rook_square) != grid.rank(king_square)) {
    return cat(the_king, " has no rook there");
  }
  if (std::abs(rook_square - king_square) < 3) {
    return cat("the rook on ", grid.name(rook_square), " is less than three files from ", the_king);
  }
  if (has_left_home(position, home, side)) {
    return cat(the_king, " has moved from ", grid.name(home->king_square(side)));
  }
  const int distance = variant.castle_target(king_square, rook_square) - king_square;
  if ((rook_square > king_square ? distance : -distance) < 2) {
    return cat(the_king, " is too near the file that `castle_files` names");
  }
  return "";
}

// `right` is a letter, perhaps with a rank.
int rook_named(const Variant& variant, const Position& position, Side side,
               std::string_view right) {
  const char letter = lower(right[0]);
  if (right.size() == 1 && (letter == 'k' || letter == 'q')) {
    return outermost_rook(variant, position, side, letter == 'k');
  }
  const Coordinates on_rank{letter - 'a', variant.grid.rank(position.king_square(side))};
  const auto at = right.size() == 1 ? on_rank : parse_square(right);
  return at && variant.grid.contains(*at) ? variant.grid.square(*at) : no_square;
}

}  // namespace

Squares possible_castlers(const Variant& variant, const Position& position, const Position* home) {
  Squares castlers;
  for (const Side side : {white, black}) {
    for (const bool right : {true, false}) {
      const int square = outermost_rook(variant, position, side, right);
      if (objection(variant, position, home, side, square).empty()) castlers.add(square);
    }
  }
  return castlers;
}

Squares read_castling(const Variant& variant, const Position& position, const Position* home,
                      const Fen::Field& field, Flaws& flaws) {
  const std::string_view text = field.text;
  if (text == "-") return {};
  constexpr std::size_t most_flaws = 4;
  Position granted = position;
  for (std::size_t at = 0, end = 0; at < text.size() && flaws.size() < most_flaws; at = end) {
    const int offset = field.offset + static_cast<int>(at);
    if (!is_letter(text[at])) {
      flaws.push_back({offset, "the castling field is made of K, Q, k and q, or is -"});
      break;
    }
    end = at + 1;
    while (end < std::min(text.size(), at + 3) && is_digit(text[end])) ++end;
    const std::string_view right = text.substr(at, end - at);
    const Side side = is_upper(right[0]) ? white : black;
    const int king_square = position.king_square(side);
    const int square = rook_named(variant, position, side, right);
    std::string reason = objection(variant, position, home, side, square);
    if (reason.empty() &&
        castling_rook(variant, granted, king_square, square > king_square) != no_square) {
      reason = "that wing is named twice";
    }
    if (reason.empty()) {
      granted.castlers.add(square);
    } else {
      flaws.push_back({offset, cat("the castling right '", right, "' is impossible: ", reason)});
    }
  }
  return granted.castlers;
}

std::string write_castling(const Variant& variant, const Position& position) {
  std::string text;
  for (const Side side : {white, black}) {
    for (const bool right : {true, false}) {
      const int square = castling_rook(variant, position, position.king_square(side), right);
      if (square == no_square) continue;
      std::string name = variant.grid.name(square);
      if (square == outermost_rook(variant, position, side, right)) {
        name = right ? "k" : "q";
      } else if (name[0] != 'k') {
        name.resize(1);
      }
      text += side == white ? capitalised(name) : name;
    }
  }
  return text.empty() ? "-" : text;
}

}  // namespace parlor::chess
