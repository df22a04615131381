// What a game counts for. A leaderboard compares only games that were played by the same rules.
#pragma once

#include "table/snapshot.hpp"

namespace parlor::host {

// For a game without moves. `filed` is its variant as the files have it.
//
// Other values of the main options, which a set-up screen offers, make a leaderboard of their own,
// such as "NAME size=6", unless the variant names a table for all of them. Any other change makes
// the game practice.
void set_stakes(Record& record, const Draft& filed);

// Whether the game has the rules and the start of the variant that goes by its name here.
bool is_as_filed(const Session& session, const Library& library);

// Of a game that is over: what each profile has earned.
FinishedGame placings_of(const Snapshot& snapshot);

}  // namespace parlor::host
