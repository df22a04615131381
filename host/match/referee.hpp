// Plays one game of a match: its opening, its clock, and what may end it before the rules do.
#pragma once

#include "match/match.hpp"
#include "match/watchdog.hpp"
#include "players/player.hpp"

namespace parlor::host {

using Players = std::vector<std::unique_ptr<Player>>;

GameResult play_game(const VariantPtr& variant, const MatchHeading& match, const MatchRun& run,
                     Players& players, std::uint64_t number, Watchdog::Post& post);

}  // namespace parlor::host
