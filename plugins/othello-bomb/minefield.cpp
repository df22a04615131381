// Checks the options that lay bombs, and deals the bombs from a seed.
#include "minefield.hpp"

#include <algorithm>
#include <parlor/random.hpp>

namespace othello_bomb {

using namespace parlor;
using reversi::Cell;
using reversi::Diagram;

namespace {

bool holds_bomb(const std::vector<Bomb>& bombs, Coordinates at) {
  return std::ranges::find(bombs, at, &Bomb::at) != bombs.end();
}

// An evil bomb in the central 4x4 could wipe a seat out with the second move of the game.
bool is_central(Coordinates at, int size) {
  const auto is_middle = [size](int line) {
    return line >= (size / 2) - 2 && line < (size / 2) + 2;
  };
  return is_middle(at.file) && is_middle(at.rank);
}

struct HidingPlaces {
  std::vector<Coordinates> outer;
  std::vector<Coordinates> central;
};

HidingPlaces hiding_places(const Diagram& board, const std::vector<Bomb>& bombs) {
  HidingPlaces places;
  const Grid grid = board.grid();
  for (const int square : grid.squares()) {
    const Coordinates at = grid.coordinates(square);
    if (board.at(at) != Cell::vacant || holds_bomb(bombs, at)) continue;
    (is_central(at, board.size) ? places.central : places.outer).push_back(at);
  }
  return places;
}

}  // namespace

Token bomb_token(Kind kind) {
  return {.look = Look::figure,
          .glyph = looks[kind].glyph,
          .letter = looks[kind].letter,
          .label = cat(looks[kind].name, " bomb")};
}

Minefield::Minefield(const Value& options, const reversi::Variant& variant, Faults& faults) {
  for (const Kind kind : kinds) {
    for (const Value& name : options["place"][looks[kind].name].items()) {
      const auto at = variant.vacant_square(name, faults);
      if (!at) continue;
      if (holds_bomb(placed_, *at)) faults.add(name, cat(name.text(), " already hides a bomb"));
      placed_.push_back({*at, kind});
    }
    seeded_.insert(seeded_.end(), options["counts"][looks[kind].name].integer(), kind);
  }
  const auto counted_bombs = std::ssize(seeded_);
  seeded_.resize(seeded_.size() + options["bombs"].integer());

  const auto room = std::ssize(hiding_places(variant.start, placed_).outer);
  if (std::ssize(seeded_) > room) {
    faults.add(
        options[counted_bombs > room ? "counts" : "bombs"],
        cat("the seed is to hide ", counted(std::ssize(seeded_), "bomb"),
            ", but the board has only ", counted(room, "free square"), " outside the central 4x4"));
  }
}

std::vector<Bomb> Minefield::lay(const Diagram& board, int count, std::uint64_t seed) const {
  std::vector<Bomb> bombs;
  for (const Bomb& bomb : placed_) {
    if (std::ssize(bombs) < count && board.at(bomb.at) == Cell::vacant) bombs.push_back(bomb);
  }
  scatter(board, seeded_, count - static_cast<int>(bombs.size()), seed, bombs);
  return bombs;
}

std::vector<Bomb> Minefield::guess(const Diagram& board, int count, std::uint64_t seed) const {
  std::vector<Order> orders = seeded_;
  orders.resize(bomb_count());
  std::vector<Bomb> bombs;
  scatter(board, std::move(orders), count, seed, bombs);
  return bombs;
}

// Adds `count` bombs, for as many of the orders. The centre is used only when all else is full,
// which takes a position or a `place` that has bombs there.
void Minefield::scatter(const Diagram& board, std::vector<Order> orders, int count,
                        std::uint64_t seed, std::vector<Bomb>& bombs) {
  Random random(seed);
  random.shuffle(orders);
  orders.resize(count);
  HidingPlaces places = hiding_places(board, bombs);
  for (const Order& order : orders) {
    std::vector<Coordinates>& free = places.outer.empty() ? places.central : places.outer;
    std::swap(free.at(random.below(static_cast<std::uint32_t>(free.size()))), free.back());
    bombs.push_back({free.back(), order ? *order : kinds[random.below(kinds.size())]});
    free.pop_back();
  }
}

}  // namespace othello_bomb
