// People play at a table through the terminal, or through a pipe.
#pragma once

#include <string>

#include "table/table.hpp"
#include "terminal/prompt.hpp"

namespace parlor::host {

enum class Parting { left, finished, rematch };

// Returns when the people leave or the game is over. It follows changes from other threads.
// `banner` is a line that stays on the screen.
Parting play_in_terminal(Table& table, Prompt& prompt, const std::string& banner = {});

}  // namespace parlor::host
