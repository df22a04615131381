// Knows where each game of a match stands, so that a crash or a hang can be seen again.
#pragma once

#include <condition_variable>
#include <deque>
#include <mutex>
#include <thread>

#include "base/clock.hpp"
#include "variant/variant.hpp"

namespace parlor::host {

// It warns of a game that has stood still for long. It cannot tell a hang from deep thought.
class Watchdog {
 public:
  // What one thread plays.
  class Post {
   public:
    explicit Post(const Variant& variant) : variant_(variant) {}

    void begin(std::uint64_t number, std::uint64_t seed);
    void add(std::string_view move);
    // The game's moves, with spaces between them.
    std::string finish();

    std::string how_to_see_again() const;

   private:
    friend class Watchdog;

    const Variant& variant_;
    mutable std::mutex mutex_;
    std::uint64_t number_ = 0;
    std::uint64_t seed_ = 0;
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
