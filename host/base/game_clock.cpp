#include "base/game_clock.hpp"

#include <algorithm>
#include <charconv>
#include <cmath>
#include <utility>

#include "base/error.hpp"
#include "base/text.hpp"

namespace parlor::host {
namespace {

std::optional<Milliseconds> duration_in(std::string_view text, double usual_unit) {
  constexpr double one_day = 86'400;
  text = trim(text);
  const double unit = text.ends_with('s') ? 1 : text.ends_with('m') ? 60 : usual_unit;
  if (text.ends_with('s') || text.ends_with('m')) text.remove_suffix(1);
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

std::optional<TimeControl> control_in(std::string_view text, double usual_unit) {
  const std::vector<std::string_view> parts = split(text, '+');
  const auto base = duration_in(parts[0], usual_unit);
  const auto increment = parts.size() == 1 ? Milliseconds(0) : duration_in(parts[1], 1);
  if (parts.size() > 2 || !base || !increment || base->count() == 0) return std::nullopt;
  return TimeControl{*base, *increment};
}

}  // namespace

TimeControl TimeControl::parse(std::string_view text) {
  if (const auto control = control_in(text, 60)) return *control;
  throw Error(Code::bad_argument,
              "a clock is minutes, and seconds added for each move, such as 5+3; or "
              "with seconds, 10s+0.1; up to a day. It is not ",
              quote(text));
}

std::string TimeControl::text() const {
  return cat(seconds_text(base), '+', seconds_text(increment));
}

std::optional<TimeControl> TimeControl::from_seconds(std::string_view text) {
  return control_in(text, 1);
}

std::optional<TimeControl> clock_called(std::string_view text) {
  return lower(trim(text)) == "none" ? std::nullopt : std::optional(TimeControl::parse(text));
}

void GameClock::start(int seat, Clock::time_point now) {
  stop(now);
  seat_ = seat;
  started_ = now;
}

bool GameClock::stop(Clock::time_point now) {
  if (!started_) return true;
  Clock::duration& left = left_.at(seat_);
  left = std::max(left - (now - *std::exchange(started_, std::nullopt)), Clock::duration::zero());
  return left > Clock::duration::zero();
}

Milliseconds GameClock::left(int seat, Clock::time_point now) const {
  const Clock::duration spent = started_ && seat == seat_ ? now - *started_ : Clock::duration();
  return std::chrono::ceil<Milliseconds>(std::max(left_.at(seat) - spent, Clock::duration()));
}

std::string clock_face(Milliseconds left) {
  const long seconds = left.count() / 1000;
  const auto two_digits = [](long number) { return cat(number / 10, number % 10); };
  return cat(
      seconds < 3600 ? cat(seconds / 60) : cat(seconds / 3600, ':', two_digits(seconds / 60 % 60)),
      ':', two_digits(seconds % 60), seconds < 10 ? cat('.', left.count() / 100 % 10) : "");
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
