#include "match/watchdog.hpp"

#include "base/text.hpp"
#include "os/console.hpp"
#include "os/crash.hpp"
#include "session/requests.hpp"

namespace parlor::host {

std::string Watchdog::Post::follow(std::string game, std::uint64_t seed,
                                   const std::function<void()>& body, std::string position) {
  {
    const std::lock_guard lock(mutex_);
    game_ = std::move(game);
    seed_ = seed;
    position_ = std::move(position);
    moves_.clear();
    looks_unmoved_ = 0;
  }
  const CrashNote note([this] { return how_to_see_again(); });
  try {
    body();
  } catch (const Error& error) {
    throw Error(error.code(), error.what(), '\n', trim(how_to_see_again()));
  }
  const std::lock_guard lock(mutex_);
  looks_unmoved_.reset();
  return moves_;
}

void Watchdog::Post::play(Session& session, Move move) {
  const Rules& rules = session.rules();
  const std::string name = rules.name_move(session.state(), move, rules.referee());
  {
    const std::lock_guard lock(mutex_);
    moves_.append(moves_.empty() ? "" : " ").append(name);
    looks_unmoved_ = 0;
  }
  session.play(move);
}

std::string Watchdog::Post::how_to_see_again() const {
  const std::lock_guard lock(mutex_);
  return cat(
      "in ", game_,
      "; these requests of `parlor pipe` lead there, and then `go` with the player to move:\n  ",
      new_request(variant_, seed_), position_.empty() ? "" : "\n  setup ", position_,
      moves_.empty() ? "" : "\n  play ", moves_, '\n');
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
