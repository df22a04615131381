#include "match/statistics.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

#include "base/text.hpp"

namespace parlor::host {
namespace {

// How many standard deviations leave that much of a normal distribution above.
double deviations(double tail) {
  double low = 0;
  double high = 40;
  for (int step = 0; step < 60; ++step) {
    const double middle = (low + high) / 2;
    (std::erfc(middle / std::numbers::sqrt2) / 2 > tail ? low : high) = middle;
  }
  return low;
}

Estimate wilson(double share, double trials, Doubt doubt) {
  const double z = deviations(doubt.tail);
  trials /= doubt.repeats;
  if (trials <= 0) return {0.5, 0, 1};
  const double pull = z * z / trials;
  const double centre = (share + (pull / 2)) / (1 + pull);
  const double reach = std::sqrt((pull * share * (1 - share)) + (pull * pull / 4)) / (1 + pull);
  return {share, share == 0 ? 0 : centre - reach, share == 1 ? 1 : centre + reach};
}

std::string signed_text(double value) {
  if (std::isinf(value)) return value > 0 ? "+inf" : "-inf";
  const long rounded = std::lround(value);
  return cat(rounded > 0 ? "+" : "", rounded);
}

}  // namespace

Estimate Sums::mean(Doubt doubt) const {
  if (count == 0) return {};
  const auto n = static_cast<double>(count);
  const double value = static_cast<double>(total) / n;
  const double variance = std::max((static_cast<double>(squares) / n) - (value * value), 0.0);
  // Few values tell little of their own spread. This is close to Student's t.
  const double freedom = std::max((n / doubt.repeats) - 1, 1.0);
  const double z = deviations(doubt.tail);
  const double reach = z * (1 + ((z * z + 1) / (4 * freedom))) * std::sqrt(variance / freedom);
  return {value, value - reach, value + reach};
}

Estimate Sums::share(std::uint64_t most, Doubt doubt) const {
  if (count == 0 || most == 0) return wilson(0, 0, doubt);
  const auto n = static_cast<double>(count);
  const auto scale = static_cast<double>(most);
  const double value = static_cast<double>(total) / n / scale;
  const double widest = value * (1 - value);
  if (widest == 0) return wilson(value, n, doubt);
  // Two imagined decisive games keep a run of draws from looking certain.
  const double seen =
      std::max((static_cast<double>(squares) / n / scale / scale) - (value * value), 0.0);
  return wilson(value, n * widest / (((n * seen) + (2 * widest)) / (n + 2)), doubt);
}

Estimate proportion(std::uint64_t part, std::uint64_t whole, Doubt doubt) {
  return wilson(static_cast<double>(part) / static_cast<double>(std::max<std::uint64_t>(whole, 1)),
                static_cast<double>(whole), doubt);
}

Estimate elo_of(const Estimate& score) {
  const auto elo = [](double share) { return 400 * (std::log10(share) - std::log10(1 - share)); };
  return {elo(score.value), elo(score.low), elo(score.high)};
}

std::string percent_text(const Estimate& share) {
  return cat(fixed(100 * share.value, 1), "% (", fixed(100 * share.low, 1), " to ",
             fixed(100 * share.high, 1), ")");
}

std::string elo_text(const Estimate& elo) {
  return cat(signed_text(elo.value), " (", signed_text(elo.low), " to ", signed_text(elo.high),
             ")");
}

}  // namespace parlor::host
