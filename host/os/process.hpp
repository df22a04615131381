// Child processes with time limits. Each leads a process group, which ends with it.
#pragma once

#include <sys/types.h>

#include <functional>
#include <map>
#include <string>
#include <vector>

#include "base/clock.hpp"
#include "os/descriptor.hpp"
#include "os/files.hpp"

namespace parlor::host {

struct Launch {
  std::vector<std::string> arguments{};              // the first is the program; there is no shell
  fs::path directory{};                              // empty: this process's
  std::map<std::string, std::string> environment{};  // changes; an empty value unsets
};

struct Ending {
  enum class Kind { exited, signalled, timed_out, flooded };

  Kind kind = Kind::exited;
  int number = 0;  // the status or the signal

  bool is_success() const { return kind == Kind::exited && number == 0; }
  // "crashed with SIGSEGV", "exited with status 3"...
  std::string words() const;
};

// The kernel ends a child with the thread that started it, so that thread must outlive its use.
class Child {
 public:
  // Starts a program, or throws with the cause.
  explicit Child(const Launch& launch);

  // Runs `work` in a copy of this process, which must have no other threads. What it writes to
  // the descriptor that it gets is the child's output; its stdout goes to the child's stderr.
  explicit Child(const std::function<void(int output)>& work);

  Child(const Child&) = delete;
  Child& operator=(const Child&) = delete;
  ~Child() { finish(Clock::now()); }

  // Waits until the deadline at most, then kills what is left of the group.
  Ending finish(Clock::time_point deadline);

  Descriptor input;  // does not block
  Descriptor output;
  Descriptor errors;

 private:
  void fork_with(const std::function<void()>& in_child);

  pid_t id_ = -1;
  Ending ending_;
};

struct Run {
  Ending ending;
  std::string output;
  std::string errors;  // only the start, if there was much
};

// Feeds a child its whole input and collects what it writes, until it ends or the time is up.
// After each second of silence, `is_futile` may say of the output so far that it is up already.
using Futility = std::function<bool(const std::string& output)>;
Run run_to_end(Child& child, std::string_view input, Milliseconds limit,
               const Futility& is_futile = {});

// The milliseconds until a deadline, as poll() takes them.
int poll_timeout(Clock::time_point deadline);

}  // namespace parlor::host
