// Looks for secrets in what a game shows. Its own `redraw` says what a viewer does not know.
#pragma once

#include <optional>

#include "plugin/rules.hpp"

namespace parlor::host {

// All that a viewer can see of a state.
std::string all_shown(const Rules& rules, const State& state, const Viewer& viewer);

// How the name or the events of a move tell a seat, or the public, what is still a secret after it.
std::optional<std::string> leak_in_move(const Rules& rules, const State& before, Move move,
                                        int seat, Random& random);

}  // namespace parlor::host
