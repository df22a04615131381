#include "match/sprt.hpp"

#include <charconv>
#include <cmath>
#include <optional>

#include "base/error.hpp"
#include "base/text.hpp"

namespace parlor::host {
namespace {

std::optional<double> elo_in(std::string_view text) {
  text = trim(text);
  if (text.starts_with('+')) text.remove_prefix(1);
  double elo = 0;
  const auto [end, failure] =
      std::from_chars(text.begin(), text.end(), elo, std::chars_format::fixed);
  return failure == std::errc() && end == text.end() ? std::optional(elo) : std::nullopt;
}

// The log likelihood of the likeliest distribution whose mean is the score of `elo`, up to a term
// that all means share. That distribution divides each count by 1 + tilt * (its score - the mean).
double log_likelihood(const Pairs& pairs, double elo) {
  const double mean = 1 / (1 + std::pow(10, -elo / 400));
  const auto sum = [&](auto term) {
    double total = 0;
    for (std::size_t points = 0; points < pairs.size(); ++points) {
      // A result that has not come yet must stay possible.
      const double count = pairs[points] == 0 ? 1e-3 : static_cast<double>(pairs[points]);
      total += count * term((static_cast<double>(points) / 4) - mean);
    }
    return total;
  };
  double low = -1 / (1 - mean);
  double high = 1 / mean;
  for (int step = 0; step < 45; ++step) {
    const double tilt = (low + high) / 2;
    (sum([&](double excess) { return excess / (1 + (tilt * excess)); }) > 0 ? low : high) = tilt;
  }
  return -sum([&](double excess) { return std::log1p((low + high) / 2 * excess); });
}

}  // namespace

Sprt Sprt::parse(std::string_view text) {
  const std::vector<std::string_view> parts = split(text, ',');
  const auto low = elo_in(parts.front());
  const auto high = elo_in(parts.back());
  if (parts.size() != 2 || !low || !high || !Sprt{*low, *high}.is_sound()) {
    throw Error(
        Code::bad_argument,
        "--sprt is two differences in Elo from -1000 to 1000, the lower first, such as 0,5; not ",
        quote(text));
  }
  return {*low, *high};
}

double Sprt::log_ratio(const Pairs& pairs) const {
  return log_likelihood(pairs, high) - log_likelihood(pairs, low);
}

Sprt::Verdict Sprt::verdict(double log_ratio) {
  return log_ratio >= bound    ? Verdict::higher
         : log_ratio <= -bound ? Verdict::lower
                               : Verdict::open;
}

}  // namespace parlor::host
