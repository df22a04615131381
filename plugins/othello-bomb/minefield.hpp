// The kinds of bomb, and where a variant hides them.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <optional>
#include <parlor/options.hpp>
#include <parlor/random.hpp>
#include <span>
#include <utility>
#include <vector>

#include "reversi/variant.hpp"

namespace othello_bomb {

enum Kind : std::uint8_t { evil, silly, nice };

inline constexpr std::array<Kind, 3> kinds{evil, silly, nice};

struct KindLook {
  const char* name;
  const char* glyph;
  const char* letter;
};

inline constexpr std::array<KindLook, kinds.size()> looks{
    {{"evil", "✸", "E"}, {"silly", "⇄", "S"}, {"nice", "♥", "N"}}};

parlor::Token bomb_token(Kind kind);

struct Bomb {
  parlor::Coordinates at;
  Kind kind;
};

// An evil bomb in the central 4x4 could wipe a seat out with the second move of the game. A board
// below 6x6 has too few other squares, so there only the 2x2 is central.
bool is_central(parlor::Coordinates at, const parlor::Grid& grid);

// The kind of a bomb whose square the seed picks, unless the seed picks that too.
using Order = std::optional<Kind>;

// The bombs that a variant asks for.
struct Arsenal {
  std::vector<Bomb> placed;
  std::vector<Order> seeded;

  // Reads `place`, `counts` and `bombs`.
  static Arsenal read(const parlor::Value& options, const reversi::Variant& variant,
                      parlor::Faults& faults);
};

// The squares that hide a bomb, by kind.
template <class Squares>
using Bombs = std::array<Squares, kinds.size()>;

// Deals an arsenal from a seed. A bot asks for a deal in every simulation, so none allocates.
template <class Squares>
class Minefield {
 public:
  Minefield(Arsenal arsenal, const parlor::Grid& grid) : arsenal_(std::move(arsenal)), grid_(grid) {
    for (const int square : grid.squares()) {
      if (is_central(grid.coordinates(square), grid)) centre_.add(square);
    }
  }

  int bomb_count() const {
    return static_cast<int>(arsenal_.placed.size() + arsenal_.seeded.size());
  }

  // Hides `count` bombs, for which there must be room: first those of `place` whose squares are
  // vacant, and then as the seed picks.
  Bombs<Squares> lay(Squares vacant, int count, std::uint64_t seed) const {
    Bombs<Squares> bombs{};
    for (const Bomb& bomb : arsenal_.placed) {
      const int square = grid_.square(bomb.at);
      if (count == 0 || !vacant.has(square)) continue;
      bombs[bomb.kind].add(square);
      vacant.remove(square);
      --count;
    }
    return scattered(bombs, vacant, arsenal_.seeded.size(), count, seed);
  }

  // Hides them as a player might suspect, who knows the options but not the secret `place`.
  Bombs<Squares> guess(const Squares& vacant, int count, std::uint64_t seed) const {
    return scattered({}, vacant, bomb_count(), count, seed);
  }

 private:
  static constexpr int most_squares = Squares::capacity;

  // A bag of squares, from which each comes out once.
  class Bag {
   public:
    explicit Bag(const Squares& squares) {
      squares.for_each([this](int square) { squares_[count_++] = square; });
    }
    bool empty() const { return count_ == 0; }
    int take(parlor::Random& random) {
      std::uint16_t& taken = squares_[random.below(count_)];
      return std::exchange(taken, squares_[--count_]);
    }

   private:
    std::array<std::uint16_t, most_squares> squares_;
    std::uint32_t count_ = 0;
  };

  // Adds `count` bombs out of `stock`: the seeded ones, and beyond them bombs of any kind. The
  // centre is used only when all else is full, which takes a position or a `place` with bombs
  // there.
  Bombs<Squares> scattered(Bombs<Squares> bombs, const Squares& vacant, std::size_t stock,
                           int count, std::uint64_t seed) const {
    parlor::Random random(seed);
    std::array<Order, most_squares> orders{};
    std::ranges::copy(arsenal_.seeded, orders.begin());
    std::span<Order> in_stock(orders.data(), stock);
    random.shuffle(in_stock);

    Bag outer(vacant - centre_);
    Bag central(vacant & centre_);
    for (const Order& order : std::span(orders).first(count)) {
      const int square = (outer.empty() ? central : outer).take(random);
      bombs[order ? *order : kinds[random.below(kinds.size())]].add(square);
    }
    return bombs;
  }

  Arsenal arsenal_;
  parlor::Grid grid_;
  Squares centre_;
};

}  // namespace othello_bomb
