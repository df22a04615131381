#include "os/watch.hpp"

#include <condition_variable>
#include <mutex>

#include "base/clock.hpp"
#include "base/error.hpp"

namespace parlor::host {

Watch::Stamps Watch::stamps() const try {
  Stamps found;
  for (const fs::path& file : files_()) {
    std::error_code ignored;
    found[file] = fs::last_write_time(file, ignored);
  }
  return found;
} catch (const Error&) {
  return {};  // an editor is replacing a file
}

bool Watch::wait(const std::stop_token& stop) {
  std::mutex mutex;
  std::unique_lock lock(mutex);
  std::condition_variable_any stopped;
  for (Stamps last = known_; !stop.stop_requested();) {
    const Clock::time_point start = Clock::now();
    Stamps now = stamps();
    if (now == last && now != known_) {
      known_ = std::move(now);
      return true;
    }
    last = std::move(now);
    // However many files there are, looking takes a tenth of the time at most.
    stopped.wait_for(lock, stop, Milliseconds(200) + 9 * (Clock::now() - start),
                     [] { return false; });
  }
  return false;
}

}  // namespace parlor::host
