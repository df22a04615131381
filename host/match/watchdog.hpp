// Knows where each game of a match stands, so that a crash or a hang can be seen again.
#pragma once

#include <condition_variable>
#include <deque>
#include <functional>
#include <mutex>
#include <thread>

#include "base/clock.hpp"
#include "session/session.hpp"

namespace parlor::host {

// It warns of a game that has stood still for long. It cannot tell a hang from deep thought.
class Watchdog {
 public:
  // What one thread plays.
  class Post {
   public:
    explicit Post(const Variant& variant) : variant_(variant) {}

    // Runs `body`, which makes its moves through `play`. A crash, a hang or an error in it then
    // says how to get there. Returns the moves, with spaces between them.
    std::string follow(std::string game, std::uint64_t seed, const std::function<void()>& body,
                       std::string position = {});
    void play(Session& session, Move move);

   private:
    friend class Watchdog;

    std::string how_to_see_again() const;

    const Variant& variant_;
    mutable std::mutex mutex_;
    std::string game_;
    std::uint64_t seed_ = 0;
    std::string position_;
    std::string moves_;
    std::optional<int> looks_unmoved_;  // nothing between games
  };

  Watchdog(const Variant& variant, std::size_t threads);

  Post& post(std::size_t thread) { return posts_.at(thread); }

 private:
  void watch(const std::stop_token& stop);

  std::deque<Post> posts_;
  std::jthread thread_;
};

}  // namespace parlor::host
