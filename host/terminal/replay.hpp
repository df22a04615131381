// Steps through a record.
#pragma once

#include "session/record.hpp"
#include "terminal/input/prompt.hpp"

namespace parlor::host {

// By keys on a screen; a stream gets every position in turn. Secrets show only at a game's end.
void replay(const Record& record, Prompt& prompt);

}  // namespace parlor::host
