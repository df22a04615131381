#include "base/game_clock.hpp"

#include <algorithm>
#include <charconv>
#include <cmath>

#include "base/error.hpp"
#include "base/text.hpp"

namespace parlor::host {
namespace {

std::optional<Milliseconds> duration_in(std::string_view text, double usual_unit) {
  constexpr double one_day = 86'400;
  text = trim(text);
  const double unit = text.ends_with('s') ? 1 : usual_unit;
  if (text.ends_with('s')) text.remove_suffix(1);
  double amount = 0;
  const auto [end, failure] =
      std::from_chars(text.begin(), text.end(), amount, std::chars_format::fixed);
  const bool fits =
      failure == std::errc() && end == text.end() && amount >= 0 && amount * unit <= one_day;
  return fits ? std::optional(Milliseconds(std::llround(amount * unit * 1000))) : std::nullopt;
}

std::string seconds_text(Milliseconds time) {
  std::string text = fixed(static_cast<double>(time.count()) / 1000, 3);
  text.erase(text.find_last_not_of('0') + 1);
  if (text.ends_with('.')) text.pop_back();
  return text;
}

}  // namespace

TimeControl TimeControl::parse(std::string_view text) {
  const std::vector<std::string_view> parts = split(text, '+');
  const auto base = duration_in(parts[0], 60);
  const auto increment = parts.size() == 1 ? Milliseconds(0) : duration_in(parts[1], 1);
  if (parts.size() > 2 || !base || !increment || base->count() == 0) {
    throw Error(Code::bad_argument,
                "a clock is minutes, and seconds added for each move, such as 5+3; or "
                "with seconds, 10s+0.1; up to a day. It is not ",
                quote(text));
  }
  return {*base, *increment};
}

std::string TimeControl::text() const {
  return cat(seconds_text(base), '+', seconds_text(increment));
}

void GameClock::start(int seat, Clock::time_point now) {
  seat_ = seat;
  started_ = now;
}

bool GameClock::stop(Clock::time_point now) {
  Clock::duration& left = left_.at(seat_);
  left -= now - started_;
  const bool is_in_time = left >= Clock::duration::zero();
  left = is_in_time ? left + control_.increment : Clock::duration::zero();
  return is_in_time;
}

Milliseconds time_for_move(Milliseconds left, Milliseconds increment,
                           std::optional<int> moves_to_go) {
  constexpr int moves_expected = 25;
  constexpr Milliseconds lag(40);
  const Milliseconds share =
      (left / std::min(moves_to_go.value_or(moves_expected), moves_expected)) + (increment * 3 / 4);
  return std::max(std::min(share, (left - lag) * 3 / 4), Milliseconds(1));
}

}  // namespace parlor::host
