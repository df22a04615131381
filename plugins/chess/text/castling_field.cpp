// Finds the rooks that castling rights speak of, and says why a right cannot hold.
#include "text/castling_field.hpp"

#include <cstdlib>

namespace parlor::chess {
namespace {

bool is_among(const Position& position, int square, Side side, const std::vector<Kind>& kinds) {
  return position.holds(square, side) && contains(kinds, kind_of(position.board[square]));
}

bool may_castle(const Position& position, Side side) {
  return castling_rook(position, side, true) != no_square ||
         castling_rook(position, side, false) != no_square;
}

int first_rank(const Variant& variant, Side side) {
  return side == white ? 0 : variant.grid.height() - 1;
}

// Of several kings it is the one that castles at home, or else the rearmost and most central.
int castling_king(const Variant& variant, const Position& position, const Position* home,
                  Side side) {
  const Grid& grid = variant.grid;
  const auto remoteness = [&](int square) {
    const bool at_home = home != nullptr && home->castling_kings[side] == square;
    return std::tuple(!at_home, std::abs(grid.rank(square) - first_rank(variant, side)),
                      std::abs(grid.file(square) - (grid.width() / 2)));
  };
  int found = no_square;
  for (const int square : variant.squares) {
    if (!is_among(position, square, side, variant.castling.kings)) continue;
    if (found == no_square || remoteness(square) < remoteness(found)) found = square;
  }
  return found;
}

int outermost_rook(const Variant& variant, const Position& position, Side side, int king_square,
                   bool right) {
  int found = no_square;
  std::optional<int> square = king_square;
  while ((square = variant.grid.step(*square, {right ? 1 : -1, 0}))) {
    if (is_among(position, *square, side, variant.castling.rooks)) found = *square;
  }
  return found;
}

// One side's rights, as they are granted one by one.
class Rights {
 public:
  Rights(const Variant& variant, const Position* home, Position& position, Side side)
      : variant_(variant),
        home_(home),
        position_(position),
        side_(side),
        king_(castling_king(variant, position, home, side)) {}

  void grant_all() {
    for (const char* right : {"k", "q"}) grant(right);
    for (int file = 0; variant_.hands.gating && file < variant_.grid.width(); ++file) {
      open_gate(file);
    }
  }

  // `right` is a letter, perhaps with a rank. Returns why it cannot hold; empty if it does.
  std::string grant(std::string_view right) {
    const char letter = lower(right[0]);
    const bool is_wing = right.size() == 1 && (letter == 'k' || letter == 'q');
    if (!is_wing && right.size() == 1 && can_gate()) return open_gate(letter - 'a');
    if (!variant_.castling.allowed) return "this variant has no castling";
    if (king_ == no_square) return cat(side_name(side_), " has no king that castles");
    const Grid& grid = variant_.grid;
    const auto at =
        right.size() == 1 ? Coordinates{letter - 'a', grid.rank(king_)} : parse_square(right);
    const int square = is_wing ? outermost_rook(variant_, position_, side_, king_, letter == 'k')
                       : at && grid.contains(*at) ? grid.square(*at)
                                                  : no_square;
    if (std::string reason = objection(square); !reason.empty()) return reason;
    position_.castling_kings[side_] = king_;
    if (castling_rook(position_, side_, square > king_) != no_square)
      return "that wing is named twice";
    position_.castlers.add(square);
    if (can_gate() && grid.rank(king_) == first_rank(variant_, side_)) {
      position_.gates |= Squares::of(square) | Squares::of(king_);
    }
    return "";
  }

  // Where every piece goes by its file, a king and a rook that have not moved may castle.
  void grant_by_gates() {
    if (!variant_.castling.chess960 || king_ == no_square || !position_.gates.has(king_)) return;
    for (const int square : position_.gates) {
      if (position_.holds(square, side_)) grant(variant_.grid.name(square));
    }
  }

 private:
  bool can_gate() const {
    const auto is_held = [&](Kind kind) { return position_.hands[piece_of(side_, kind)] > 0; };
    return variant_.hands.gating && (variant_.hands.captures != Hands::Captures::none ||
                                     std::ranges::any_of(variant_.hands.kinds, is_held));
  }

  std::string open_gate(int file) {
    const Coordinates at{file, first_rank(variant_, side_)};
    if (!can_gate() || !variant_.grid.contains(at) ||
        !position_.holds(variant_.grid.square(at), side_)) {
      return cat(side_name(side_), " has no piece on that file of its first rank");
    }
    position_.gates.add(variant_.grid.square(at));
    return "";
  }

  std::string objection(int rook_square) const {
    const Grid& grid = variant_.grid;
    const Castling& castling = variant_.castling;
    const std::string the_king = cat("the king on ", grid.name(king_));
    if (rook_square == no_square || rook_square == king_ ||
        !is_among(position_, rook_square, side_, castling.rooks) ||
        grid.rank(rook_square) != grid.rank(king_)) {
      return cat(the_king, " has no rook there");
    }
    if (!castling.anywhere && std::abs(rook_square - king_) < 3) {
      return cat("the rook on ", grid.name(rook_square), " is less than three files from ",
                 the_king);
    }
    if (!castling.chess960 && !variant_.shuffles_by_seed && home_ != nullptr &&
        may_castle(*home_, side_) && home_->castling_kings[side_] != king_) {
      return cat(the_king, " has moved from ", grid.name(home_->castling_kings[side_]));
    }
    const int distance = variant_.castle_target(king_, rook_square) - king_;
    if (!castling.anywhere && (rook_square > king_ ? distance : -distance) < 2) {
      return cat(the_king, " is too near the file that `castle_files` names");
    }
    return "";
  }

  const Variant& variant_;
  const Position* home_;
  Position& position_;
  Side side_;
  int king_;
};

std::string rights_of(const Variant& variant, const Position& position, Side side, bool by_files) {
  const int king_square = position.castling_kings[side];
  Squares gates = position.gates;
  std::string text;
  for (const bool right : {true, false}) {
    const int square = castling_rook(position, side, right);
    if (square == no_square) continue;
    std::string name = variant.grid.name(square);
    if ((!by_files || variant.hands.gating) &&
        square == outermost_rook(variant, position, side, king_square, right)) {
      name = right ? "k" : "q";
    } else if (name[0] != 'k' && !variant.hands.gating) {
      name.resize(1);
    }
    text += side == white ? capitalised(name) : name;
    gates -= Squares::of(square) | Squares::of(king_square);
  }
  for (const int square : gates) {
    const char file = file_letter(variant.grid.file(square));
    if (position.holds(square, side)) text += side == white ? upper(file) : file;
  }
  return text;
}

}  // namespace

int castling_rook(const Position& position, Side side, bool right) {
  for (const int square : position.castlers) {
    if (position.holds(square, side) && (square > position.castling_kings[side]) == right) {
      return square;
    }
  }
  return no_square;
}

void grant_possible_rights(const Variant& variant, const Position* home, Position& position) {
  for (const Side side : {white, black}) Rights(variant, home, position, side).grant_all();
}

void read_rights(const Variant& variant, const Position* home, const Fen::Field& field,
                 Position& position, Flaws& flaws) {
  const std::string_view text = field.text;
  if (text == "-") return;
  constexpr std::size_t most_flaws = 4;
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
    const std::string reason = Rights(variant, home, position, side).grant(right);
    if (!reason.empty()) {
      flaws.push_back({offset, cat("the castling right '", right, "' is impossible: ", reason)});
    }
  }
  for (const Side side : {white, black}) Rights(variant, home, position, side).grant_by_gates();
}

std::string write_rights(const Variant& variant, const Position& position, bool by_files) {
  const std::string text =
      rights_of(variant, position, white, by_files) + rights_of(variant, position, black, by_files);
  return text.empty() ? "-" : text;
}

}  // namespace parlor::chess
