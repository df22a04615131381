// Who sits where, from a list of players in the form WHO or SEAT=WHO.
#pragma once

#include <string>
#include <vector>

#include "session/who.hpp"
#include "variant/variant.hpp"

namespace parlor::host {

// What stands after SEAT=, if anything stands before it.
std::string_view without_seat(std::string_view player);

// The seat of each player.
std::vector<int> seats_of(const std::vector<std::string>& players, const Rules& rules);
// The same where each plays a whole side.
std::vector<int> teams_of(const std::vector<std::string>& players, const Rules& rules);

// What a flag in the form VALUE or SEAT=VALUE gives each seat, if anything. A "-" skips a seat.
std::vector<std::optional<std::string>> by_seat(const std::vector<std::string>& values,
                                                const Rules& rules);

// One WHO for each seat. Named seats are filled first, then the others in order; `easy` takes
// those left over, except that the first goes to a person if none is named.
std::vector<Who> seat_players(const std::vector<std::string>& players, const Rules& rules);

// Lets two or more players set the option that is the number of seats, unless one of the
// overrides (KEY=VALUE) sets it.
void fit_seat_count(Draft& draft, const Module& module, const std::vector<std::string>& players,
                    const std::vector<std::string>& overrides);

}  // namespace parlor::host
