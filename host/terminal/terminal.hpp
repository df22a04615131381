// People play at a table through the terminal, or through a pipe.
#pragma once

#include <string>

#include "table/table.hpp"
#include "terminal/input/prompt.hpp"
#include "variant/library.hpp"

namespace parlor::host {

enum class Parting { left, finished, rematch, unsaved, outdated };

struct TerminalSettings {
  const Library& library;
  std::string resume_command = "parlor play --resume";
  std::string banner{};     // a line that stays on the screen
  bool watches = false;     // so a game that is over may come back
  bool is_a_trial = false;  // of other moves, from a review
};

// Returns when the people leave or the game is over. It follows changes from other threads.
Parting play_in_terminal(Table& table, Prompt& prompt, const TerminalSettings& settings);

}  // namespace parlor::host
