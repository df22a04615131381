#include "lab/statistics.hpp"

#include <algorithm>
#include <cmath>

#include "os/text.hpp"

namespace parlor::host {
namespace {

constexpr double z = 1.959964;

Estimate wilson(double share, double trials) {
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

Estimate Sums::mean() const {
  if (count == 0) return {};
  const auto n = static_cast<double>(count);
  const double value = static_cast<double>(total) / n;
  const double variance = std::max((static_cast<double>(squares) / n) - (value * value), 0.0);
  const double reach = z * std::sqrt(variance / std::max(n - 1, 1.0));
  return {value, value - reach, value + reach};
}

Estimate Sums::share(std::uint64_t most) const {
  if (count == 0 || most == 0) return wilson(0, 0);
  const auto n = static_cast<double>(count);
  const auto scale = static_cast<double>(most);
  const double value = static_cast<double>(total) / n / scale;
  const double widest = value * (1 - value);
  if (widest == 0) return wilson(value, n);
  // Two imagined decisive games keep a run of draws from looking certain.
  const double seen =
      std::max((static_cast<double>(squares) / n / scale / scale) - (value * value), 0.0);
  return wilson(value, n * widest / (((n * seen) + (2 * widest)) / (n + 2)));
}

Estimate proportion(std::uint64_t part, std::uint64_t whole) {
  return wilson(static_cast<double>(part) / static_cast<double>(std::max<std::uint64_t>(whole, 1)),
                static_cast<double>(whole));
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
