// Bots against bots. Each game is a function of the match and its number, so any thread or machine
// may play any of them.
#pragma once

#include <functional>
#include <string>
#include <vector>

#include "match/tally.hpp"

namespace parlor::host {

// `players` are as --player takes them, one for each seat or for each team. Without `opening`, it
// is as long as it takes to make the games differ.
MatchHeading plan_match(const VariantPtr& variant, const std::vector<std::string>& players,
                        std::uint64_t games, std::uint64_t seed, std::optional<int> opening = {});

// By the seats of the match, which may be the game's teams.
Result result_in(const MatchHeading& match, const Session& session);

struct MatchRun {
  std::uint64_t first = 0;  // the slice of games to play
  std::uint64_t end = 0;
  int threads = 1;

  std::function<void()> on_start{};                  // once the players are known to work
  std::function<void(const GameResult&)> on_game{};  // one call at a time, after the tally has it
};

// Plays those games of the slice that the tally lacks, and adds them to it.
void run_match(const VariantPtr& variant, Tally& tally, const MatchRun& run);

}  // namespace parlor::host
