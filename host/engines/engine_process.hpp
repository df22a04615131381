// Lines to and from an outside engine. One that hangs, dies or floods its pipe is a Forfeit.
#pragma once

#include <atomic>

#include "engines/forfeit.hpp"
#include "os/line_reader.hpp"
#include "os/process.hpp"

namespace parlor::host {

class EngineProcess {
 public:
  explicit EngineProcess(const std::vector<std::string>& command);
  EngineProcess(const EngineProcess&) = delete;
  EngineProcess& operator=(const EngineProcess&) = delete;
  // Asks it to quit, and soon makes it.
  ~EngineProcess();

  // Starts the time, and the count of bytes, for the answer to what is sent next.
  void allow(Milliseconds time);

  void send(std::string_view line);

  // The next line; nothing once `*stop` is true.
  std::optional<std::string> receive(const std::atomic<bool>* stop = nullptr);

 private:
  [[noreturn]] void fail_as_dead();
  // Waits for `events` on a descriptor for a short while, and meanwhile drains the engine's stderr.
  bool await(int descriptor, short events);

  Child child_;
  LineReader lines_;
  Milliseconds allowed_{};
  Clock::time_point deadline_;
  std::size_t received_ = 0;
};

}  // namespace parlor::host
