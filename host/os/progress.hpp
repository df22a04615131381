// A line on stderr that tells how work goes, if stderr is a terminal. It is wiped at the end.
#pragma once

#include <cstdint>
#include <string>

#include "base/clock.hpp"

namespace parlor::host {

class StatusLine {
 public:
  StatusLine();
  StatusLine(const StatusLine&) = delete;
  StatusLine& operator=(const StatusLine&) = delete;
  ~StatusLine() { wipe(); }

  bool is_shown() const { return is_shown_; }
  void show(std::string_view text) const;
  // Before anything else is printed.
  void wipe() const { show(""); }

 private:
  bool is_shown_;
};

// "40 s left", or "12 min left".
std::string time_left_text(Clock::duration left);

// One that counts games.
class Progress {
 public:
  explicit Progress(std::uint64_t total);

  // Counts one more game. `note` follows the count.
  void advance(std::string_view note = {});

 private:
  std::uint64_t total_;
  std::uint64_t done_ = 0;
  StatusLine line_;
  Clock::time_point start_ = Clock::now();
  Clock::time_point next_{};
};

}  // namespace parlor::host
