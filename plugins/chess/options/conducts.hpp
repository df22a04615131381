// Works out each piece's rules from its entry in `pieces` and the options that hold for all.
#pragma once

#include "options/regions.hpp"
#include "text/placement.hpp"

namespace parlor::chess {

// Fills in `Variant::conducts` and `Variant::double_steps`. The hands are read already.
void read_conducts(const Value& options, const Regions& regions, const Placement& placement,
                   Variant& variant, Faults& faults);

}  // namespace parlor::chess
