// Sets a game up from the flags of `play`, the answers to its questions, or a save. Both programs
// use it: `parlor` for the terminal, and `parlor-web` for the graphic and mixed modes.
#pragma once

#include "cli/command.hpp"
#include "table/table.hpp"
#include "terminal/input/prompt.hpp"
#include "terminal/terminal.hpp"

namespace parlor::host {

// All that a Table is made from. Its pause and rolls suit the prompt.
struct Opening {
  OpenGame game;
  TableSettings settings;
};

// It may fork, so call it before threads start. It throws InputEnded if people leave a question.
Opening open_game(const Invocation& call, const Library& library, Prompt& prompt);

// Plays that game and its rematches in the terminal, and returns the exit status. `share` hears of
// each table.
int play_games(const Invocation& call, const Library& library, Opening opening, Prompt& prompt,
               const std::string& banner = {},
               const std::function<void(std::shared_ptr<Table>)>& share = {});

// --pause, or else a pace that the eye can follow if anybody watches.
Milliseconds pause_of(const Invocation& call, bool is_watched);

}  // namespace parlor::host
