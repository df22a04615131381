// Checks the options that lay bombs.
#include "minefield.hpp"

namespace othello_bomb {

using namespace parlor;

namespace {

bool holds_bomb(const std::vector<Bomb>& bombs, Coordinates at) {
  return std::ranges::find(bombs, at, &Bomb::at) != bombs.end();
}

// The squares among which the seed picks.
std::ptrdiff_t hiding_places(const reversi::Diagram& board, const std::vector<Bomb>& placed) {
  const Grid grid = board.grid();
  return std::ranges::count_if(grid.squares(), [&](int square) {
    const Coordinates at = grid.coordinates(square);
    return board.at(at) == Cell::vacant && !is_central(at, board.size) && !holds_bomb(placed, at);
  });
}

}  // namespace

Token bomb_token(Kind kind) {
  return {.look = Look::figure,
          .glyph = looks[kind].glyph,
          .letter = looks[kind].letter,
          .label = cat(looks[kind].name, " bomb")};
}

bool is_central(Coordinates at, int size) {
  const auto is_middle = [size](int line) {
    return line >= (size / 2) - 2 && line < (size / 2) + 2;
  };
  return is_middle(at.file) && is_middle(at.rank);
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
    faults.add(
        options[counted_bombs > room ? "counts" : "bombs"],
        cat("the seed is to hide ", counted(std::ssize(seeded), "bomb"),
            ", but the board has only ", counted(room, "free square"), " outside the central 4x4"));
  }
  return {std::move(placed), std::move(seeded)};
}

}  // namespace othello_bomb
