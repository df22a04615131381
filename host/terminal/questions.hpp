// What people are asked before a game. Enter takes the default, as piped input does unasked.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "table/lineup.hpp"
#include "table/saves.hpp"
#include "terminal/input/prompt.hpp"

namespace parlor::host {

// One of the games, or nothing for a new one if `or_new` offers that.
std::optional<SavedGame> ask_save(Prompt& prompt, std::string_view title,
                                  const std::vector<SavedGame>& games, bool or_new);

// It forks: call it before threads start.
std::string ask_variant(Prompt& prompt, const Library& library);

// Asks for the game's main options, but not for those in `settled`.
VariantPtr ask_options(Prompt& prompt, const Library& library, Draft draft,
                       const std::vector<std::string>& settled);

// Offers another player for each seat.
void ask_players(Prompt& prompt, Lineup& lineup, const Variant& variant, const Store& store);

// Enter takes the variant's own.
std::optional<TimeControl> ask_clock(Prompt& prompt, const Variant& variant);

// Asks before a profile is created; who declines plays as a guest.
void confirm_profiles(Prompt& prompt, Lineup& lineup, const Store& store);

// Lets each profile that has none pick a symbol, in a game whose tokens can bear one.
void ask_symbols(Prompt& prompt, Lineup& lineup, const VariantPtr& variant, const Store& store);

}  // namespace parlor::host
