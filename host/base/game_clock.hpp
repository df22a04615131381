// The clock of a game: time for each seat, and some more with each move.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/clock.hpp"

namespace parlor::host {

struct TimeControl {
  Milliseconds base{};
  Milliseconds increment{};

  // "5+3" is five minutes and three seconds a move, and "10s+0.1" begins with ten seconds.
  static TimeControl parse(std::string_view text);
  // In seconds, as in "300+3", and back.
  std::string text() const;
  static std::optional<TimeControl> from_seconds(std::string_view text);
};

// The same, but "none" is no clock.
std::optional<TimeControl> clock_called(std::string_view text);

// It runs for one seat at a time, or stands still.
class GameClock {
 public:
  GameClock(TimeControl control, int seats) : control_(control), left_(seats, control.base) {}

  void start(int seat, Clock::time_point now = Clock::now());
  // Returns whether the seat for which it ran has any time left.
  bool stop(Clock::time_point now = Clock::now());
  void add_increment(int seat) { left_.at(seat) += control_.increment; }
  void set(int seat, Milliseconds left) { left_.at(seat) = left; }

  // 0 only once the time has run out.
  Milliseconds left(int seat, Clock::time_point now = Clock::now()) const;
  // What it showed when it last stood still.
  Milliseconds had(int seat) const { return std::chrono::ceil<Milliseconds>(left_.at(seat)); }
  const TimeControl& control() const { return control_; }
  Milliseconds increment() const { return control_.increment; }
  bool is_running() const { return started_.has_value(); }
  // The seat for which it was last started.
  int seat() const { return seat_; }

 private:
  TimeControl control_;
  std::vector<Clock::duration> left_;
  int seat_ = 0;
  std::optional<Clock::time_point> started_;
};

// "1:05:00", "4:59", and in the last ten seconds "0:09.4".
std::string clock_face(Milliseconds left);

// The time to spend on one move, with `left` on the clock for `moves_to_go` or the whole game.
Milliseconds time_for_move(Milliseconds left, Milliseconds increment,
                           std::optional<int> moves_to_go = {});

}  // namespace parlor::host
