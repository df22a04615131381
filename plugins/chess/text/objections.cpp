// Goes through the conditions of a move in the order in which a player would.
#include "text/objections.hpp"

#include <cstdlib>

#include "laws/legality.hpp"
#include "text/castling_field.hpp"
#include "text/ways.hpp"
#include "text/wording.hpp"

namespace parlor::chess {
namespace {

// "the rook on a1"
std::string thing_on(const Variant& variant, const Position& position, int square) {
  const std::string noun = variant.gaps.has(square) ? "gap"
                           : position.walls.has(square)
                               ? wall_noun(variant)
                               : variant.pieces[position.board[square]].name;
  return cat("the ", noun, " on ", variant.grid.name(square));
}

std::string blocked_by(const Variant& variant, const Position& position, int square) {
  return cat("the way is blocked by ", thing_on(variant, position, square));
}

std::string check_objection(const Variant& variant, const Position& position, Move move) {
  const Walker eyes(variant);
  const Side us = position.status.side;
  Position after = position;
  make(eyes, after, move);
  const Squares occupied = eyes.occupied(after);
  for (const int square : eyes.crowned(after) & eyes.army(after, us)) {
    const Squares hunters = checkers(eyes, after, square, us, occupied);
    if (hunters.empty()) continue;
    const std::string& noun = variant.pieces[after.board[square]].name;
    const std::string hunter = thing_on(variant, after, hunters.first());
    if (eyes.attackers(after, square, !us, occupied).has(hunters.first())) {
      return cat("the ", noun, " would be in check from ", hunter);
    }
    return cat("the ", noun, " may not face ", hunter, " with nothing between them");
  }
  return "it would leave a royal piece under attack";
}

// For a move that its piece has: the rule that forbids it all the same.
std::string rule_objection(const Variant& variant, const Position& position, Move move) {
  const Walker eyes(variant);
  const Side us = position.status.side;
  if (position.status.verdict) return "the game is over";
  if (variant.walling != Walling::none) {
    const Squares places = wall_places(eyes, position, move);
    if (places.empty()) return cat("there would be no square for the ", wall_noun(variant));
    move = with_wall(move, places.first());
  }
  switch (breach(eyes, position, move)) {
    case Breach::castles_through_check: {
      const int square = unsafe_castling_square(eyes, position, move);
      const Squares occupied = eyes.occupied(position) - Squares::of(origin(move));
      return cat(
          "the ", variant.pieces[position.board[origin(move)]].name, " cannot castle ",
          square == origin(move) ? "out of" : "through", " check from ",
          thing_on(variant, position, checkers(eyes, position, square, us, occupied).first()));
    }
    case Breach::destroys_royal:
      return cat("the capture would destroy your own ",
                 variant.pieces[position.board[royals(eyes, position, us).first()]].name);
    case Breach::exposes_royal:
      return check_objection(variant, position, move);
    case Breach::flees:
      return "a king in check may not flee; it may only capture the piece that checks it";
    case Breach::gives_check:
      return "no move may give check in this variant";
    case Breach::drop_checks:
      return "a drop may not give check";
    case Breach::drop_mates:
      return cat(with_article(variant.pieces[new_kind(move)].name),
                 " may not be dropped to give mate");
    case Breach::none:
      break;
  }
  if (variant.hands.must_drop && action_of(move) != Action::drop) {
    return "all pieces in hand must be dropped before any moves";
  }
  return variant.captures_forced ? "a capture is possible, and captures are forced"
                                 : "the game is over";
}

// Whether a king's move looks like an attempt to castle.
bool means_castling(const Variant& variant, const Position& position, int from, int to) {
  const Side us = position.status.side;
  if (!variant.castling.allowed ||
      !contains(variant.castling.kings, kind_of(position.board[from])) ||
      variant.grid.rank(from) != variant.grid.rank(to)) {
    return false;
  }
  const int partner = castling_rook(position, us, to > from);
  const bool at_home = variant.start.board[from] == position.board[from];
  return to == partner || (std::abs(to - from) >= 2 && (at_home || partner != no_square) &&
                           to == variant.castle_target(from, to));
}

// Empty if the piece gets there.
std::string way_objection(const Variant& variant, const Position& position, int from, int to,
                          bool capture) {
  using enum Approach::State;
  const std::string mover = thing_on(variant, position, from);
  const std::string there = variant.grid.name(to);
  const Approach way = approach(variant, position, from, to, capture);
  if (way.state == only_elsewhere) return cat(mover, " has that move only elsewhere on the board");
  if (way.state == none) {
    if (!approach(variant, position, from, to, !capture).is_possible()) {
      return cat(mover, " cannot move to ", there);
    }
    if (capture) return blocked_by(variant, position, to);
    return cat(mover, " cannot move to ", there, " except to capture");
  }
  if (!variant[position.board[from]].room.has(to)) {
    return cat(mover, " stays in its region, and ", there, " is outside it");
  }
  if (way.state == needs_hurdle) return cat(mover, " must hop over one piece to get to ", there);
  if (way.state == blocked) return blocked_by(variant, position, way.blocker);
  if (position.holds(to, position.status.side) || position.walls.has(to)) {
    return blocked_by(variant, position, to);
  }
  return "";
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
  if (means_castling(variant, position, from, to)) {
    return castling_objection(variant, position, to > from);
  }

  const Conduct& conduct = variant[piece];
  const bool en_passant = conduct.takes_en_passant && position.skipped.has(to);
  const bool capture = en_passant || position.board[to] != no_piece;
  if (std::string reason = way_objection(variant, position, from, to, capture); !reason.empty()) {
    return reason;
  }
  const Walker eyes(variant);
  if (capture &&
      !eyes.reach(position, piece, from, eyes.occupied(position), Purpose::capture).has(to)) {
    return cat(mover, " may neither capture nor hop over its own kind");
  }
  if (en_passant) return rule_objection(variant, position, make_move(from, to, Action::en_passant));
  std::optional<Move> form;
  Candidates(eyes, position)
      .forms(from, Squares::of(to), Action::plain, [&](const Squares& targets, Move base) {
        if (targets.any()) form = base + to;
      });
  if (form) return rule_objection(variant, position, *form);
  return conduct.promotion.zone.has(to)
             ? cat(mover, " would have to promote, and no piece is left to promote to")
             : cat(mover, " could never move again from ", grid.name(to));
}

std::string castling_objection(const Variant& variant, const Position& position, bool right) {
  if (!variant.castling.allowed) return "there is no castling in this variant";
  const Side us = position.status.side;
  const int partner = castling_rook(position, us, right);
  if (partner == no_square) return cat(side_name(us), " has no right to castle on that side");
  const int from = position.castling_kings[us];
  const Squares obstacles =
      castling_obstacles(variant, from, partner, Walker(variant).occupied(position));
  if (obstacles.any())
    return blocked_by(variant, position, right ? obstacles.first() : obstacles.last());
  return rule_objection(variant, position, make_move(from, partner, Action::castle));
}

std::string drop_objection(const Variant& variant, const Position& position, Kind kind, int to) {
  if (!variant.hands.drops) return "no piece is dropped in this variant";
  const Side us = position.status.side;
  const Piece piece = piece_of(us, kind);
  const Piece held = piece_of(us, variant[piece].in_hand);
  const Dropping& dropping = variant[held].dropping;
  const std::string& noun = variant.pieces[held].name;
  const std::string there = variant.grid.name(to);
  if (position.hands[held] == 0) return cat(side_name(us), " has no ", noun, " in hand");
  if (piece != held && !dropping.either_face)
    return cat(with_article(noun), " is dropped unpromoted");
  if (!variant.is_free(position, to)) {
    return cat("a drop needs an empty square, and there is ", thing_on(variant, position, to));
  }
  if (!dropping.squares.has(to)) return cat(with_article(noun), " may not be dropped on ", there);
  if (variant.stranding_forbidden && variant[piece].stranded.has(to)) {
    return cat(with_article(variant.pieces[piece].name), " could never move from ", there);
  }
  const Walker eyes(variant);
  const Candidates candidates(eyes, position);
  if (dropping.per_file > 0 && candidates.full_files(held).has(to)) {
    return cat(side_name(us), " has ", counted(dropping.per_file, noun), " on the ", there.front(),
               "-file already, and may drop no more there");
  }
  if (variant.hands.minds_colours && candidates.one_coloured(held).has(to)) {
    return "after that drop, some pieces could not come to stand on squares of both colours";
  }
  return rule_objection(variant, position, make_placing(Action::drop, kind, to));
}

std::string pass_objection(const Variant& variant, const Position& position) {
  if (variant.passing == Passing::never) return "nobody may pass in this variant";
  if (variant.passing == Passing::when_stuck) return "only a side that has no move may pass";
  return rule_objection(variant, position, make_move(0, 0, Action::pass));
}

std::string wall_objection(const Variant& variant, const Position& position, Move move,
                           int square) {
  const std::string noun = wall_noun(variant);
  const std::string there = variant.grid.name(square);
  const Walker eyes(variant);
  if (wall_places(eyes, position, move).has(square)) {
    return check_objection(variant, position, with_wall(first_part(move), square));
  }
  if (variant.walling == Walling::origin)
    return "the wall goes on the square that the piece leaves";
  if (variant.walling == Walling::duck && position.walls.has(square)) return "the duck must move";
  if (!variant.wall_squares[position.status.side].has(square)) {
    return cat("the ", noun, " may not go on ", there);
  }
  if (variant.walling == Walling::arrow) {
    return cat("the wall goes where the piece could move next, and it could not move to ", there);
  }
  return cat("the ", noun, " needs an empty square, and ", there, " would not be one");
}

std::string gate_objection(const Variant& variant, const Position& position, Move move) {
  const Piece piece = piece_of(position.status.side, gated_kind(move));
  if (position.hands[piece] == 0) {
    return cat(side_name(position.status.side), " has no ", variant.pieces[piece].name, " in hand");
  }
  if (position.gates.has(gate_square(move)) &&
      breach(Walker(variant), position, move) != Breach::none) {
    return rule_objection(variant, position, move);
  }
  return "a piece is gated only on the square that one of the first rank leaves for the first time";
}

std::string promotion_choices(const Variant& variant, Piece piece) {
  const Promotion& promotion = variant[piece].promotion;
  std::vector<std::string> keys;
  keys.reserve(promotion.choices.size() + 1);
  for (const Kind kind : promotion.choices) keys.push_back(variant.pieces[kind].key());
  if (promotion.face != no_kind) keys.push_back(variant.pieces[promotion.face].key());
  return cat(with_article(variant.pieces[piece].name),
             keys.empty() ? " does not promote" : " promotes to ", listed(keys, "or"));
}

}  // namespace parlor::chess
