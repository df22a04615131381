// Holds a game's evaluation against how its games end.
#pragma once

#include <optional>

#include "plugin/rules.hpp"

namespace parlor::host {

// Only an evaluation that clearly favours the losers of random games is at fault.
std::optional<std::string> flaw_in_evaluation(const Rules& rules, const State& start);

}  // namespace parlor::host
