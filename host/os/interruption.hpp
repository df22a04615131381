// Lets long work end in good order at Ctrl-C or SIGTERM. A second such signal ends the process.
#pragma once

#include <atomic>

namespace parlor::host {

// Only a program may make one, and only one at a time.
class Interruption {
 public:
  enum class Signals : bool { both, only_ctrl_c };

  explicit Interruption(Signals signals = Signals::both);
  Interruption(const Interruption&) = delete;
  Interruption& operator=(const Interruption&) = delete;
  ~Interruption();

  const std::atomic<bool>& flag() const { return flag_; }
  bool has_come() const { return flag_; }

 private:
  const std::atomic<bool>& flag_;
};

}  // namespace parlor::host
