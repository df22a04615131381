// The game that `replay` and `review` are about.
#pragma once

#include "cli/command.hpp"
#include "session/record.hpp"
#include "table/saves.hpp"
#include "terminal/input/prompt.hpp"

namespace parlor::host {

inline constexpr Flag reader_flag{"variant", Flag::Takes::one, "VARIANT",
                                  "the variant that reads the file"};
inline constexpr Flag game_number_flag{"game", Flag::Takes::one, "N",
                                       "which of the file's games, from 1"};

// A file, or else one of the saves: by its id, or from a menu of those that are finished.
Record past_game(const Invocation& call, const Library& library, Prompt& prompt);

// `name` is a file, or the id of a saved game.
fs::path file_of_game(const std::string& name, const Saves& saves);

}  // namespace parlor::host
