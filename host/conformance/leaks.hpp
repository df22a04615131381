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

// Whether two starts that look alike to the public still differ after the same `redraw`.
bool redraw_keeps_the_deal(const Rules& rules);

// Another seat whose cards that seat is not shown, and yet `redraw` leaves them.
std::optional<int> hand_kept_for(const Rules& rules, const State& state, int seat);

}  // namespace parlor::host
