// Ends a game of two sides once both players agree that it is decided.
#pragma once

#include <array>
#include <optional>
#include <string>

#include "base/error.hpp"
#include "base/text.hpp"

namespace parlor::host {

class Resignation {
 public:
  // "VALUE" or "VALUE,MOVES".
  explicit Resignation(std::string_view text) {
    const std::vector<std::string_view> parts = split(text, ',');
    if (parts.size() > 2)
      throw Error(Code::bad_argument, "--resign is VALUE or VALUE,MOVES, not ", quote(text));
    value_ = static_cast<int>(parse_number(parts[0], "the value of --resign", 1, 30'000));
    if (parts.size() > 1)
      moves_ = static_cast<int>(parse_number(parts[1], "the moves of --resign", 1, 1000));
  }

  std::string text() const { return cat(value_, ',', moves_); }

  // Takes what a side thought of its move, if it said. Returns the side that resigns.
  std::optional<int> hear(int side, std::optional<int> value) {
    int& streak = streaks_.at(side);
    streak = value && *value >= value_    ? std::max(streak, 0) + 1
             : value && *value <= -value_ ? std::min(streak, 0) - 1
                                          : 0;
    for (const int loser : {0, 1}) {
      if (streaks_[loser] <= -moves_ && streaks_[1 - loser] >= moves_) return loser;
    }
    return std::nullopt;
  }

 private:
  int value_ = 0;
  int moves_ = 3;
  std::array<int, 2> streaks_{};  // of moves that each side found won, or negative for lost
};

}  // namespace parlor::host
