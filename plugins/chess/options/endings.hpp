// Reads the option `endings`.
#pragma once

#include "options/regions.hpp"

namespace parlor::chess {

// Fills in `Variant::endings` and what follows from them. All the other rules are read already.
void read_endings(const Value& endings, const Regions& regions, Variant& variant, Faults& faults);

}  // namespace parlor::chess
