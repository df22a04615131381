// The house rules: all the options but the number of seats and of tokens.
#pragma once

#include <cstdint>
#include <parlor/bits.hpp>
#include <parlor/options.hpp>
#include <string>
#include <vector>

#include "track.hpp"

namespace ludo {

// What a die does that would carry a token past home.
enum class Finish : std::uint8_t { exact, bounce, any };

enum class ThreeSixes : std::uint8_t { lose_turn, send_back, roll_on };

// As it is made, it holds the usual rules.
struct House {
  parlor::Bits<1> enter_on{1U << six};
  parlor::Bits<1> safe{(1U << 0) | (1U << 8)};  // steps after each entry square
  Finish finish = Finish::exact;
  ThreeSixes three_sixes = ThreeSixes::lose_turn;
  bool move_each_roll = false;
  bool blockades = false;
  bool capture_first = false;
  bool capture_earns_roll = false;
  bool home_earns_roll = false;
  bool teams = false;

  // Partners sit opposite each other.
  constexpr bool are_rivals(int seat, int other) const {
    return teams ? seat % 2 != other % 2 : seat != other;
  }

  constexpr bool is_safe(int square) const { return safe.has(square % quarter); }

  // Only a lone token can be captured: two or more on a square, of any colours, make it safe too.
  constexpr bool is_exposed(Occupants there, int square) const {
    return there.is_lone() && !is_safe(square);
  }

  friend bool operator==(const House&, const House&) = default;
};

// options.cpp
std::vector<parlor::Option> declared_options();
House read_house(const parlor::Value& options, parlor::Faults& faults);

// help.cpp
std::string how_to_play(const House& house);
std::string notation_help(const House& house);
std::string entering_rolls(const House& house);  // "a 1 or a 6"

}  // namespace ludo
