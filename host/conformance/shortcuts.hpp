// What a game gives to make bots quicker must agree with its rules.
#pragma once

#include <optional>
#include <string>

#include "model/senses.hpp"

namespace parlor::host {

// Tries the shortcuts of a state that is not over, and of one of its moves.
std::optional<std::string> flaw_in_shortcuts(const Rules& rules, const Senses& senses,
                                             const State& state, Move move);

}  // namespace parlor::host
