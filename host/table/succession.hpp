// Goes on with a game under rules that have changed.
#pragma once

#include "table/table.hpp"

namespace parlor::host {

// A practice game under the table's `newer_rules`, with its moves for as long as they fit. The old
// save stays, unless it was practice too and all of it is in the new one.
std::shared_ptr<Table> successor_of(const Table& outdated);

}  // namespace parlor::host
