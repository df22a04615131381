// The sequential probability ratio test on pairs of games, which stops a match once it is sure.
#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace parlor::host {

// How many pairs of games gave the first player 0, 1, 2, 3 and 4 half points.
using Pairs = std::array<std::uint64_t, 5>;

struct Sprt {
  enum class Verdict : std::uint8_t { open, lower, higher };

  // "ELO0,ELO1".
  static Sprt parse(std::string_view text);
  bool is_sound() const { return -1000 <= low && low < high && high <= 1000; }

  // The logarithm of how much likelier the pairs are if the first player is `high` Elo ahead than
  // if it is `low`.
  double log_ratio(const Pairs& pairs) const;
  static Verdict verdict(double log_ratio);

  // Either verdict is then wrong at most one time in twenty: it is the logarithm of 19.
  static constexpr double bound = 2.9444389791664403;

  double low = 0;
  double high = 0;
};

}  // namespace parlor::host
