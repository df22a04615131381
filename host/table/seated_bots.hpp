// The bots and engines of one table, and what they do when no person is to act.
#pragma once

#include <atomic>
#include <map>

#include "players/seating.hpp"
#include "table/snapshot.hpp"

namespace parlor::host {

// A bot's move, a roll or a forced pass.
struct NextStep {
  Record timed;  // the game before it, with the clock as the bot's thought has left it
  Move move = 0;
  std::optional<Stop> forfeit{};  // in place of the move
  Milliseconds longest_pause = Milliseconds::max();
};

// For one thread only: the kernel ends an engine with the thread that started it.
class SeatedBots {
 public:
  NextStep next_step(const Snapshot& seen, const std::atomic<bool>& stop);
  void dismiss() { bots_.clear(); }

 private:
  Player& bot_of(const Snapshot& seen, int seat);

  std::map<std::pair<int, std::string>, std::unique_ptr<Player>> bots_;  // by seat and player
};

}  // namespace parlor::host
