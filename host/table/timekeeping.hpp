// Whose clock runs at a table, and what becomes of a seat that gives up or runs out of time.
#pragma once

#include "table/snapshot.hpp"

namespace parlor::host {

// A seat gives up for its side. The others play on, unless that leaves one side alone or sends the
// last person away.
void drop_out(Snapshot& next, Stop how);

// Starts it for a person who is to move or to roll, or for a bot that has a choice to make.
void start_clock(Snapshot& next);

// Returns whether the seat for which it ran was in time. If not, that seat has dropped out.
bool stop_clock(Snapshot& next);

// How long the running clock has left, if one runs.
std::optional<Milliseconds> time_to_flag(const Snapshot& now);

}  // namespace parlor::host
