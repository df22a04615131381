// Tests that simultaneous moves are so.
#pragma once

#include <optional>
#include <string>

#include "plugin/rules.hpp"

namespace parlor::host {

// What is wrong with a move of a round of sealed moves, if anything.
std::optional<std::string> flaw_in_sealed_move(const Rules& rules, const State& before, Move move,
                                               Random& random);

}  // namespace parlor::host
