// What a game of self-play teaches: positions, each with the share of a win that it turned out to
// be worth.
#pragma once

#include "model/senses.hpp"
#include "session/session.hpp"

namespace parlor::host {

// What the bot thought at one step of a game.
struct Opinion {
  std::optional<int> value{};  // for the seat to act; none where it did not search
  bool is_random = false;      // it did not make the move that it thought best
};

struct Examples {
  struct One {
    std::uint32_t first;  // of its features
    std::uint16_t count;
    std::uint8_t seat;
    std::uint8_t stage;
    float own;  // the game's own evaluation
    float share;
  };

  void append(const Examples& others);
  std::size_t bytes() const { return (all.size() * sizeof(One)) + (2 * features.size()); }

  std::vector<One> all;
  std::vector<std::uint16_t> features;
};

// There is a opinion for each step. The game need not be over.
Examples examples_of(const Session& game, std::span<const Opinion> opinions, const Senses& senses,
                     bool has_many_rolls);

}  // namespace parlor::host
