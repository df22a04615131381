// Chess has figures on chequers, shogi wedges on plain wood, and xiangqi tiles on lines.
#include "display/scenery.hpp"

#include "model/power_ups.hpp"

namespace parlor::chess {
namespace {

constexpr Colour wood = 0xE8C27A;
constexpr Colour red_ink = 0xB81414;
constexpr Colour black_ink = 0x1C1C1C;

void add_line(View& view, const Grid& grid, Coordinates from, Coordinates to) {
  view.lines.push_back(
      {from.file + 0.5, grid.row(from.rank) + 0.5, to.file + 0.5, grid.row(to.rank) + 0.5});
}

// A palace is the three by three points to which a royal piece keeps.
void add_palace(View& view, const Variant& variant, const Conduct& conduct) {
  if (!conduct.may_be_royal() || conduct.room.count() != 9) return;
  const Coordinates low = variant.grid.coordinates(conduct.room.first());
  const Coordinates high = variant.grid.coordinates(conduct.room.last());
  if (high != Coordinates{low.file + 2, low.rank + 2}) return;
  add_line(view, variant.grid, low, high);
  add_line(view, variant.grid, {low.file, high.rank}, {high.file, low.rank});
}

}  // namespace

std::vector<Seat> seats() { return {{"white", 0xFAFAFA, 'W'}, {"black", 0x1C1C1C, 'B'}}; }

void add_board(View& view, const Grid& grid, Style style) {
  if (style == Style::chess) {
    view.add_grid(grid, 0xF0D9B5, 0xB58863);
  } else {
    view.add_grid(grid, wood);
  }
}

void add_lines(View& view, const Variant& variant) {
  const Grid& grid = variant.grid;
  const int right = grid.width() - 1;
  const int top = grid.height() - 1;
  const int bank = top / 2;
  const bool has_river = grid.height() % 2 == 0;
  for (int rank = 0; rank <= top; ++rank) add_line(view, grid, {0, rank}, {right, rank});
  for (int file = 0; file <= right; ++file) {
    if (has_river && file != 0 && file != right) {
      add_line(view, grid, {file, 0}, {file, bank});
      add_line(view, grid, {file, bank + 1}, {file, top});
    } else {
      add_line(view, grid, {file, 0}, {file, top});
    }
  }
  if (has_river) {
    view.labels.push_back({(right / 4.0) - 0.5, bank + 0.5, "楚河"});
    view.labels.push_back({(right * 3 / 4.0) + 0.5, bank + 0.5, "漢界"});
  }
  for (const Conduct& conduct : variant.conducts) add_palace(view, variant, conduct);
}

Token piece_token(const PieceSet& pieces, Piece piece, std::string site, Style style) {
  const Side side = side_of(piece);
  Token token{.site = std::move(site),
              .seat = side,
              .look = Look::figure,
              .glyph = pieces[piece].figure(side),
              .letter = pieces.spelling(piece),
              .label = pieces[piece].name};
  if (style == Style::shogi) {
    token.look = Look::wedge;
    token.facing = side == white ? 0 : 180;
    token.ink = pieces[piece].turned ? red_ink : black_ink;
  } else if (style == Style::xiangqi) {
    token.look = Look::tile;
    token.ink = side == white ? red_ink : black_ink;
  }
  return token;
}

Mark power_mark(Power power) {
  const PowerType& type = type_of(power);
  return {type.glyph, type.letter, lower(type.title)};
}

}  // namespace parlor::chess
