// Moves as people read them, wherever they can also type them so.
#pragma once

#include <string>
#include <vector>

#include "session/session.hpp"

namespace parlor::host {

// The name of a move that is on offer: as it is displayed if that reads back, or else in notation.
std::string typed_name(const Session& session, Move move);

// Of all moves on offer, sorted. Very many are all in notation.
std::vector<std::string> typed_names(const Session& session);

// The events of a step from the first that reveals something, such as a bomb and all that it did.
Events set_off_by(const Session& session, std::size_t step, const Viewer& viewer);

// The steps so far, with a numbered line for each round, and under it what they set off.
std::string history_text(const Session& session, const Viewer& viewer, std::size_t width);

}  // namespace parlor::host
