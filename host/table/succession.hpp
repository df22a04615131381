// Goes on with a game under rules that have changed.
#pragma once

#include "table/table.hpp"

namespace parlor::host {

// Throws if the game's players cannot take their seats under these rules. A bot tries them first.
void check_successor(const Snapshot& game, const Variant& newer);

// A practice game under the table's `newer_rules`, with its moves for as long as they fit. The old
// save stays, unless it was practice too and all of it is in the new one.
std::shared_ptr<Table> successor_of(const Table& outdated);

}  // namespace parlor::host
