// Bots against bots. Each game is a function of the match and its number, so any thread or machine
// may play any of them.
#pragma once

#include <functional>
#include <string>
#include <vector>

#include "base/game_clock.hpp"
#include "match/book.hpp"
#include "match/resignation.hpp"
#include "match/tally.hpp"
#include "players/player.hpp"

namespace parlor::host {

inline constexpr std::uint64_t most_games = 1'000'000'000;

// `players` are as --player takes them, one for each seat or for each team. Without `opening`, it
// is as long as it takes to make the games differ.
MatchHeading plan_match(const VariantPtr& variant, const std::vector<std::string>& players,
                        std::uint64_t games, std::uint64_t seed, std::optional<int> opening = {});

// One match for each two of the players, where they are more than a game of two sides has room for.
// Otherwise just the one.
std::vector<MatchHeading> plan_matches(const VariantPtr& variant,
                                       const std::vector<std::string>& players, std::uint64_t games,
                                       std::uint64_t seed, std::optional<int> opening);

// Before its first move.
Session start_of(const GameResult& game, const VariantPtr& variant);

// By the seats of the match, which may be the game's teams.
Result result_in(const MatchHeading& match, const Session& session);

struct MatchRun {
  std::uint64_t first = 0;  // the slice of games to play
  std::uint64_t end = 0;
  int threads = 1;

  std::function<void()> on_start{};                  // once the players are known to work
  std::function<void(const GameResult&)> on_game{};  // one call at a time, after the tally has it

  // Makes a player by its index, in the place of `make_player`. Each thread calls it.
  std::function<std::unique_ptr<Player>(std::size_t)> player{};

  const OpeningBook* book = nullptr;
  std::optional<TimeControl> clock{};
  std::optional<Resignation> resignation{};
  // Ends the match early. The tally then gets the games in order, so threads cannot change where.
  std::function<bool(const Tally&)> is_decided{};
};

// Plays those games of the slice that the tally lacks, and adds them to it.
void run_match(const VariantPtr& variant, Tally& tally, const MatchRun& run);

}  // namespace parlor::host
