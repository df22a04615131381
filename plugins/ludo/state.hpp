// All that changes in a game: where the tokens are, whose turn it is, and its dice.
#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "track.hpp"

namespace ludo {

// The dice that a seat holds: its sixes, and the roll that was no six.
struct Hand {
  std::uint8_t sixes = 0;
  std::uint8_t plain = 0;            // 0 if it is not rolled yet, or spent
  bool complete : 1 = false;         // the rolling is over, and the dice are to be spent
  bool rolls_again : 1 = false;      // once they are
  std::uint8_t spent_sixes : 6 = 0;  // in a row before these dice, if each is moved at once

  void remove(int die) {
    if (die == six) {
      --sixes;
    } else {
      plain = 0;
    }
  }

  std::vector<int> dice() const {
    std::vector<int> all(sixes, six);
    if (plain != 0) all.push_back(plain);
    return all;
  }
};

struct State {
  // The tokens and the seats that a variant leaves out count as home.
  std::array<Tokens, max_players> progress{};
  std::array<std::uint8_t, max_players> ranks{};  // 0 until all the seat's tokens are home
  std::uint8_t finished : 4 = 0;                  // how many seats have a rank
  std::uint8_t closed_lanes : 4 = 0;              // a bit for each seat that still owes a capture
  std::uint8_t seat = 0;
  Hand hand{};

  bool is_lane_closed(int owner) const { return ((closed_lanes >> owner) & 1) != 0; }
  void open_lane(int owner) { closed_lanes &= ~(1U << owner); }
};

// A level of bot thinks less in a larger state, so its size is part of every seeded game.
static_assert(sizeof(State) == 25);

}  // namespace ludo
