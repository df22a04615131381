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
  // In seconds, as in "300+3".
  std::string text() const;
};

class GameClock {
 public:
  GameClock(TimeControl control, int seats) : control_(control), left_(seats, control.base) {}

  void start(int seat, Clock::time_point now = Clock::now());
  // Returns whether the move came in time, and then adds the increment.
  bool stop(Clock::time_point now = Clock::now());

  // When the clock last stood still.
  Milliseconds left(int seat) const { return std::chrono::floor<Milliseconds>(left_.at(seat)); }
  Milliseconds increment() const { return control_.increment; }
  // The seat for which it was last started.
  int seat() const { return seat_; }

 private:
  TimeControl control_;
  std::vector<Clock::duration> left_;
  int seat_ = 0;
  Clock::time_point started_;
};

// The time to spend on one move, with `left` on the clock for `moves_to_go` or the whole game.
Milliseconds time_for_move(Milliseconds left, Milliseconds increment,
                           std::optional<int> moves_to_go = {});

}  // namespace parlor::host
