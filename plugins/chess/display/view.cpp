// Describes the board, the hands, the captured pieces and the ways to make each move.
#include "display/view.hpp"

#include <algorithm>

#include "display/scenery.hpp"
#include "laws/royalty.hpp"
#include "text/notation.hpp"
#include "text/wording.hpp"

namespace parlor::chess {
namespace {

const char* wall_glyph(const Variant& variant) {
  return variant.walling == Walling::duck ? "🦆" : "";
}

std::string held_id(const Variant& variant, Piece piece) {
  return cat("held-", lower(side_name(side_of(piece))), '-', variant.pieces[piece].letter);
}

void add_hand(const Variant& variant, const Position& position, Side side, View& view) {
  const std::string name = cat("hand-of-", lower(side_name(side)));
  view.panels.push_back({.name = name, .title = cat(side_name(side), "'s hand"), .seat = side});
  const std::vector<Kind> in_play = kinds_in_play(variant);
  for (const Kind kind : variant.hands.kinds) {
    const Piece piece = piece_of(side, kind);
    // An empty place keeps the hand's shape the same throughout a game.
    const bool may_come = variant.hands.captures == Hands::Captures::none
                              ? variant.start.hands[piece] > 0
                              : contains(in_play, kind) && !variant[piece].may_be_royal();
    if (position.hands[piece] == 0 && !may_come) continue;
    Token& token =
        view.tokens.emplace_back(piece_token(variant.pieces, piece, name, variant.style));
    token.count = position.hands[piece];
    token.id = held_id(variant, piece);
  }
}

void add_captures(const Variant& variant, const Position& position, Side side, View& view) {
  const std::string name = cat("captured-by-", lower(side_name(side)));
  view.panels.push_back({.name = name,
                         .title = cat("Captured by ", side_name(side)),
                         .text = counted(score(variant, position.captured, side), "point"),
                         .seat = side});
  for (const Kind kind : variant.pieces.kinds()) {
    const Piece piece = piece_of(!side, kind);
    view.tokens.insert(view.tokens.end(), position.captured[piece],
                       piece_token(variant.pieces, piece, name, variant.style));
  }
}

void add_tallies(const Variant& variant, const Tallies& tallies, View& view) {
  if (variant.ending(Condition::checks) != nullptr) {
    view.panels.push_back({.name = "checks",
                           .title = "Checks to go",
                           .text = cat("White ", int{tallies.checks_left[white]}, ", Black ",
                                       int{tallies.checks_left[black]})});
  }
  if (tallies.count_limit > 0) {
    view.panels.push_back({.name = "count",
                           .title = "Count",
                           .text = cat(tallies.counted / 2, " of ", tallies.count_limit / 2)});
  }
}

class WayFinder {
 public:
  WayFinder(const Variant& variant, const Position& position, std::vector<Move> moves)
      : variant_(variant),
        position_(position),
        us_(position.status.side),
        moves_(std::move(moves)) {
    for (const Move move : moves_) {
      if (turns_into(move) != no_kind) changing_.push_back(path(move));
      if (variant.hands.gating && gated_kind(move) != no_kind) gating_.push_back(path(move));
    }
  }

  void add_ways(View& view) const {
    for (const Move move : moves_) {
      const Action action = action_of(move);
      const bool has_wall = variant_.walling != Walling::none;
      if (is_outcome(move) || (action == Action::pass && !has_wall)) continue;
      const int to = variant_.landing(move);
      const bool castles = action == Action::castle;
      const bool only_by_rook = castles && castles_onto_rook(variant_, us_, move);
      if (!only_by_rook) view.ways.push_back({move, picks(move, to)});
      if (only_by_rook || to != target(move))
        view.ways.push_back({move, picks(move, target(move))});
    }
  }

 private:
  // What is the same for all the moves that the same two picks lead to.
  Move path(Move move) const {
    if (action_of(move) != Action::drop) return make_move(origin(move), target(move));
    return make_placing(Action::drop, variant_[piece_of(us_, new_kind(move))].in_hand,
                        target(move));
  }

  // The other form in which a piece arrives, if any.
  Kind turns_into(Move move) const {
    const Action action = action_of(move);
    if (action == Action::demote) return variant_[position_.board[origin(move)]].promotion.back;
    const bool is_new = action == Action::promote ||
                        (action == Action::drop && variant_.pieces[new_kind(move)].turned);
    return is_new ? new_kind(move) : no_kind;
  }

  Pick site(int square) const { return Pick::site(variant_.grid.name(square)); }

  Pick choice(Kind kind, std::string_view where = "") const {
    const PieceType& type = variant_.pieces[kind];
    // Two pieces may share a name, but never a key.
    return Pick::choice(cat(type.name, " (", type.key(), ")", where), type.figure(us_));
  }

  std::vector<Pick> picks(Move move, int to) const {
    const bool drops = action_of(move) == Action::drop;
    const Kind mover = drops ? new_kind(path(move)) : kind_of(position_.board[origin(move)]);
    std::vector<Pick> all{
        drops ? Pick::token(held_id(variant_, piece_of(us_, mover))) : site(origin(move)),
        site(to)};
    if (action_of(move) == Action::pass) all = {Pick::choice("pass")};
    if (contains(changing_, path(move))) {
      all.push_back(choice(turns_into(move) == no_kind ? mover : turns_into(move)));
    }
    if (contains(gating_, path(move))) {
      const std::string where = cat(" on ", variant_.grid.name(gate_square(move)));
      all.push_back(gated_kind(move) == no_kind ? Pick::choice("gate nothing")
                                                : choice(gated_kind(move), where));
    }
    if (variant_.walling != Walling::none && variant_.walling != Walling::origin) {
      all.emplace_back(site(wall_square(move))).glyph = wall_glyph(variant_);
    }
    return all;
  }

  const Variant& variant_;
  const Position& position_;
  Side us_;
  std::vector<Move> moves_;
  std::vector<Move> changing_;  // the paths on which a piece may change its form
  std::vector<Move> gating_;
};

}  // namespace

void draw_position(const Referee& referee, const Position& position, bool reveal, View& view) {
  const Variant& variant = referee.variant();
  const Grid& grid = variant.grid;
  add_board(view, grid, variant.style);
  if (variant.style == Style::xiangqi) add_lines(view, variant);
  std::erase_if(view.sites,
                [&](const Site& site) { return variant.gaps.has(grid.parse(site.name)); });

  for (const int square : grid.squares()) {
    const Piece piece = position.board[square];
    if (piece != no_piece) {
      view.tokens.push_back(piece_token(variant.pieces, piece, grid.name(square), variant.style));
    } else if (position.walls.has(square)) {
      Token& wall = view.tokens.emplace_back(obstacle_token(grid.name(square)));
      wall.label = wall_noun(variant);
      wall.glyph = wall_glyph(variant);
    }
  }
  for (const int square : position.power_ups.squares()) {
    const bool known = reveal || !position.power_ups.hidden.has(square);
    view.site(grid.name(square)).mark =
        power_mark(known ? position.power_ups.at(square) : Power::none);
  }
  const Walker eyes(variant);
  const Side side = position.status.side;
  for (const int square : checked(eyes, position, side, royals(eyes, position, side))) {
    view.site(grid.name(square)).alert = true;
  }

  for (const Side owner : {white, black}) {
    if (variant.hands.exist) add_hand(variant, position, owner, view);
    if (variant.hands.captures == Hands::Captures::none)
      add_captures(variant, position, owner, view);
  }
  add_tallies(variant, position.tallies, view);
  WayFinder(variant, position, referee.moves(position)).add_ways(view);
}

}  // namespace parlor::chess
