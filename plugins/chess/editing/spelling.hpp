// Writes a piece's moves back as options, in the shortest way that a person would.
#pragma once

#include <parlor/value.hpp>

#include "model/movement.hpp"

namespace parlor::chess {

// The entry of `pieces` with its moves replaced. Throws a Refusal if no option can express them.
Value spelled(Value entry, const Movement& movement);

}  // namespace parlor::chess
