// A line on stderr that counts games, if stderr is a terminal. It is wiped at the end.
#pragma once

#include <cstdint>
#include <string>

#include "base/clock.hpp"

namespace parlor::host {

class Progress {
 public:
  explicit Progress(std::uint64_t total);
  Progress(const Progress&) = delete;
  Progress& operator=(const Progress&) = delete;
  ~Progress();

  // Counts one more game. `note` follows the count.
  void advance(std::string_view note = {});

 private:
  std::uint64_t total_;
  std::uint64_t done_ = 0;
  bool is_shown_;
  Clock::time_point start_ = Clock::now();
  Clock::time_point next_{};
};

}  // namespace parlor::host
