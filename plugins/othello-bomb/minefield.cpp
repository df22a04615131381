// Checks the options that lay bombs.
#include "minefield.hpp"

namespace othello_bomb {

using namespace parlor;

namespace {

bool holds_bomb(const std::vector<Bomb>& bombs, Coordinates at) {
  return std::ranges::find(bombs, at, &Bomb::at) != bombs.end();
}

int central_side(const Grid& grid) { return std::max(grid.width(), grid.height()) < 6 ? 2 : 4; }

// The squares among which the seed picks.
std::ptrdiff_t hiding_places(const reversi::Diagram& board, const std::vector<Bomb>& placed) {
  const Grid grid = board.grid();
  return std::ranges::count_if(grid.squares(), [&](int square) {
    const Coordinates at = grid.coordinates(square);
    return board.at(at) == Cell::vacant && !is_central(at, grid) && !holds_bomb(placed, at);
  });
}

}  // namespace

Token bomb_token(Kind kind) {
  return {.look = Look::figure,
          .glyph = looks[kind].glyph,
          .letter = looks[kind].letter,
          .label = cat(looks[kind].name, " bomb")};
}

bool is_central(Coordinates at, const Grid& grid) {
  const auto is_middle = [half = central_side(grid) / 2](int line, int lines) {
    return line >= (lines / 2) - half && line < (lines / 2) + half;
  };
  return is_middle(at.file, grid.width()) && is_middle(at.rank, grid.height());
}

Arsenal Arsenal::read(const Value& options, const reversi::Variant& variant, Faults& faults) {
  std::vector<Bomb> placed;
  std::vector<Order> seeded;
  for (const Kind kind : kinds) {
    for (const Value& name : options["place"][looks[kind].name].items()) {
      const auto at = variant.vacant_square(name, faults);
      if (!at) continue;
      if (holds_bomb(placed, *at)) faults.add(name, cat(name.text(), " already hides a bomb"));
      placed.push_back({*at, kind});
    }
    seeded.insert(seeded.end(), options["counts"][looks[kind].name].integer(), kind);
  }
  const auto counted_bombs = std::ssize(seeded);
  seeded.resize(seeded.size() + options["bombs"].integer());

  const auto room = hiding_places(variant.start, placed);
  if (std::ssize(seeded) > room) {
    const int side = central_side(variant.start.grid());
    faults.add(options[counted_bombs > room ? "counts" : "bombs"],
               cat("the seed is to hide ", counted(std::ssize(seeded), "bomb"),
                   ", but the board has only ", counted(room, "free square"),
                   " outside the central ", side, 'x', side));
  }
  return {std::move(placed), std::move(seeded)};
}

}  // namespace othello_bomb
