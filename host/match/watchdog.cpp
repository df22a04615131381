#include "match/watchdog.hpp"

#include "os/console.hpp"
#include "session/requests.hpp"

namespace parlor::host {

void Watchdog::Post::begin(std::uint64_t number, std::uint64_t seed) {
  const std::lock_guard lock(mutex_);
  number_ = number;
  seed_ = seed;
  moves_.clear();
  looks_unmoved_ = 0;
}

void Watchdog::Post::add(std::string_view move) {
  const std::lock_guard lock(mutex_);
  moves_.append(moves_.empty() ? "" : " ").append(move);
  looks_unmoved_ = 0;
}

std::string Watchdog::Post::finish() {
  const std::lock_guard lock(mutex_);
  looks_unmoved_.reset();
  return moves_;
}

std::string Watchdog::Post::how_to_see_again() const {
  const std::lock_guard lock(mutex_);
  return cat(
      "in game ", number_ + 1,
      "; these requests of `parlor pipe` lead there, and then `go` with the player to move:\n  ",
      new_request(variant_, seed_), moves_.empty() ? "" : "\n  play ", moves_, '\n');
}

Watchdog::Watchdog(const Variant& variant, std::size_t threads) {
  while (posts_.size() < threads) posts_.emplace_back(variant);
  thread_ = std::jthread([this](const std::stop_token& stop) { watch(stop); });
}

void Watchdog::watch(const std::stop_token& stop) {
  constexpr int patient_seconds = 20;
  std::mutex own;
  std::condition_variable_any alarm;
  for (std::unique_lock sleeping(own); !alarm.wait_for(sleeping, stop, std::chrono::seconds(1),
                                                       [&] { return stop.stop_requested(); });) {
    for (Post& post : posts_) {
      std::unique_lock lock(post.mutex_);
      if (!post.looks_unmoved_ || ++*post.looks_unmoved_ != patient_seconds) continue;
      lock.unlock();
      print_error(
          cat("parlor: warning: no move for ", patient_seconds, " s ", post.how_to_see_again()));
    }
  }
}

}  // namespace parlor::host
