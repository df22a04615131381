// Who plays a game, under which name and with which symbol.
#pragma once

#include <string>
#include <vector>

#include "players/player.hpp"
#include "session/record.hpp"
#include "store/store.hpp"

namespace parlor::host {

using Lineup = std::vector<RecordedPlayer>;  // by seat

// Refuses a bot that cannot play, a bad name, and a name or a symbol that two seats share.
void check_lineup(const Lineup& lineup, const Variant& variant, Engines engines);

// Gives those who have not chosen a symbol the one that they chose last, unless a seat has it.
void recall_symbols(Lineup& lineup, const Rules& rules, const Store& store);

// Creates the profiles that are new, refuses a symbol that its player has not unlocked, and
// remembers and recalls the others. A database that fails stops no game: the cause is returned, and
// otherwise nothing.
std::string enrol(Lineup& lineup, const Rules& rules, const Store& store);

// One for each seat. A seat whose own symbol somebody has chosen gets one that is no seat's.
std::string seat_symbols(const Lineup& lineup, const Rules& rules);

// A game for a Table, with an id of its own and the variant's clock. It checks the lineup.
Record new_game(VariantPtr variant, std::uint64_t seed, Lineup lineup,
                Engines engines = Engines::refused);

// Sets a new game's clock, or takes it away.
void set_clock(Record& record, const std::optional<TimeControl>& control);

// Practice from the position after so many steps, fewer than all: a person in that seat, and bots
// in the others.
Record branch_of(const Record& game, std::size_t steps, int seat);

// The same players from the same start. A seed that the user chose counts on, so that it can be
// played again; any other is fresh.
Record rematch(const Record& last, bool seed_was_chosen);

// 64 bits of the system's entropy, in hexadecimal.
std::string fresh_id();

// From the system's entropy, and short enough to type again.
std::uint64_t fresh_seed();

}  // namespace parlor::host
