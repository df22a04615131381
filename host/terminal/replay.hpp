// Steps through a record.
#pragma once

#include "table/snapshot.hpp"
#include "terminal/input/prompt.hpp"

namespace parlor::host {

// The game after `count` of its steps, as that seat or the public sees it.
Snapshot snapshot_at(const Record& record, std::size_t count, int watcher = no_seat);

// By keys on a screen; a stream gets every position in turn. Secrets show only at a game's end.
void replay(const Record& record, Prompt& prompt);

}  // namespace parlor::host
