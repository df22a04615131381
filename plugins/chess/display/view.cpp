// Describes the board, the captured pieces and the ways to make each move.
#include "display/view.hpp"

#include <algorithm>

#include "model/power_ups.hpp"
#include "model/reach.hpp"

namespace parlor::chess {
namespace {

void add_captures(const Variant& variant, const Position& position, Side side, View& view) {
  const std::string name = cat("captured-by-", lower(side_name(side)));
  view.panels.push_back({.name = name,
                         .title = cat("Captured by ", side_name(side)),
                         .text = counted(score(variant, position, side), "point"),
                         .seat = side});
  for (const Kind kind : variant.pieces.kinds()) {
    const Piece piece = piece_of(!side, kind);
    view.tokens.insert(view.tokens.end(), position.captured[piece],
                       piece_token(variant.pieces, piece, name));
  }
}

void add_ways(const Variant& variant, const Position& position, Move move, View& view) {
  const auto site = [&](int square) { return Pick::site(variant.grid.name(square)); };
  std::vector<Pick> picks{site(origin(move)), site(target(move))};
  if (new_kind(move) != no_kind) {
    const PieceType& type = variant.pieces[new_kind(move)];
    // Two pieces may share a name, but never a letter.
    picks.push_back(Pick::choice(cat(type.name, " (", type.letter, ")"), type.figure()));
  }
  view.ways.push_back({move, picks});

  if (action_of(move) != Action::castle) return;
  const int partner = castling_rook(variant, position, origin(move), target(move) > origin(move));
  if (partner != target(move)) view.ways.push_back({move, {site(origin(move)), site(partner)}});
}

}  // namespace

std::vector<Seat> seats() { return {{"white", 0xFAFAFA, 'W'}, {"black", 0x1C1C1C, 'B'}}; }

void add_board(View& view, const Grid& grid) { view.add_grid(grid, 0xF0D9B5, 0xB58863); }

Token piece_token(const PieceSet& pieces, Piece piece, std::string site) {
  return {.site = std::move(site),
          .seat = side_of(piece),
          .look = Look::figure,
          .glyph = pieces[piece].figure(),
          .letter = cat(pieces.letter(piece)),
          .label = pieces[piece].name};
}

Mark power_mark(Power power) {
  const PowerType& type = type_of(power);
  return {type.glyph, type.letter, lower(type.title)};
}

void draw_position(const Referee& referee, const Position& position, bool reveal, View& view) {
  const Variant& variant = referee.variant();
  const Grid& grid = variant.grid;
  add_board(view, grid);
  std::erase_if(view.sites,
                [&](const Site& site) { return variant.gaps.has(grid.parse(site.name)); });

  for (const int square : grid.squares()) {
    const Piece piece = position.board[square];
    if (piece != no_piece)
      view.tokens.push_back(piece_token(variant.pieces, piece, grid.name(square)));
  }
  for (const int square : position.power_ups.squares()) {
    const bool known = reveal || !position.power_ups.hidden.has(square);
    view.site(grid.name(square)).mark =
        power_mark(known ? position.power_ups.at(square) : Power::none);
  }
  const Side side = position.status.side;
  view.site(grid.name(position.king_square(side))).alert = in_check(variant, position, side);

  add_captures(variant, position, white, view);
  add_captures(variant, position, black, view);
  for (const Move move : referee.moves(position)) {
    if (!is_outcome(move)) add_ways(variant, position, move, view);
  }
}

}  // namespace parlor::chess
