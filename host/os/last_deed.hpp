// Work that must be done even if Ctrl-C, SIGTERM or a closed terminal ends the process.
#pragma once

#include <functional>
#include <list>

namespace parlor::host {

// While one lives, such a signal first waits for its deed, for a second at most, and then does what
// it would have done. The deed runs on a thread of its own, so it may take locks.
class LastDeed {
 public:
  explicit LastDeed(std::function<void()> deed);
  LastDeed(const LastDeed&) = delete;
  LastDeed& operator=(const LastDeed&) = delete;
  ~LastDeed();

 private:
  std::list<std::function<void()>>::iterator entry_;
};

}  // namespace parlor::host
