// Tells an attempt at a move from a slip of the fingers.
#pragma once

#include "session/session.hpp"

namespace parlor::host {

// Whether the text is written as the moves of this turn are, with letters, numbers and marks in the
// same places. A plain word is not: it may be a misspelt request.
bool is_meant_as_move(std::string_view text, const Session& session);

}  // namespace parlor::host
