// Estimates with intervals, from sums of integers, so the order of the games cannot matter.
#pragma once

#include <cstdint>
#include <string>

namespace parlor::host {

struct Estimate {
  double value = 0;
  double low = 0;
  double high = 0;
};

// How far an interval reaches.
struct Doubt {
  double tail = 0.025;  // the chance that the truth lies above it, and again below
  double repeats = 1;   // how many of the values count as one, since they are copies
};

struct Sums {
  std::uint64_t count = 0;
  std::uint64_t total = 0;
  std::uint64_t squares = 0;

  void add(std::uint64_t value) {
    ++count;
    total += value;
    squares += value * value;
  }

  Estimate mean(Doubt doubt = {}) const;

  // The mean as a share of `most`, by Wilson's interval, narrowed as far as values between the
  // two ends (draws) lower the variance.
  Estimate share(std::uint64_t most, Doubt doubt = {}) const;
};

// Wilson's interval of `part` in `whole`.
Estimate proportion(std::uint64_t part, std::uint64_t whole, Doubt doubt = {});

// The difference in rating that a score means. It is infinite for 0 and 1.
Estimate elo_of(const Estimate& score);

// "61.5% (54.6 to 68.0)", and "+81 (+32 to +131)".
std::string percent_text(const Estimate& share);
std::string elo_text(const Estimate& elo);

}  // namespace parlor::host
