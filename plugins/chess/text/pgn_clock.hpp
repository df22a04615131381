// A clock's time in a comment of PGN, as in `[%clk 0:04:58.3]`.
#pragma once

#include <cstdint>
#include <optional>
#include <parlor/text.hpp>

namespace parlor::chess {

// To the tenth of a second below.
inline std::string clock_command(std::int64_t milliseconds) {
  const std::int64_t seconds = milliseconds / 1000;
  const std::int64_t tenths = milliseconds / 100 % 10;
  const auto two_digits = [](std::int64_t number) { return cat(number / 10, number % 10); };
  return cat("[%clk ", seconds / 3600, ':', two_digits(seconds / 60 % 60), ':',
             two_digits(seconds % 60), tenths == 0 ? "" : cat('.', tenths), ']');
}

// In milliseconds.
inline std::optional<std::int64_t> clock_in(std::string_view comment) {
  constexpr std::string_view opening = "[%clk ";
  const std::size_t start = comment.find(opening);
  if (start == std::string_view::npos) return std::nullopt;
  comment.remove_prefix(start + opening.size());
  const std::vector<std::string_view> halves =
      split(trim(comment.substr(0, std::min<std::size_t>(comment.find(']'), 20))), '.');
  const std::vector<std::string_view> fields = split(halves[0], ':');
  if (fields.size() > 3) return std::nullopt;
  std::int64_t seconds = 0;
  for (const std::string_view field : fields) {
    const int number = parse_integer(field).value_or(-1);
    if (number < 0) return std::nullopt;
    seconds = (60 * seconds) + number;
  }
  const std::string fraction = halves.size() > 1 ? cat(halves[1], "00").substr(0, 3) : "0";
  return (1000 * seconds) + std::max(parse_integer(fraction).value_or(0), 0);
}

}  // namespace parlor::chess
