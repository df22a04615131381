// Records in a format that a game brings with it.
#pragma once

#include "session/record.hpp"

namespace parlor::host {

// Whether its suffix is that of the game's own format.
bool is_game_file(const fs::path& file, const Module& module);

// Refuses a file of that format that holds more than the one game that would take its place.
void protect_collection(const fs::path& file, const Module& module);

std::string game_file_text(const Record& record);

// Without a variant that reads files, the game that writes this file's suffix reads it.
Loaded parse_game_file(const std::string& text, const fs::path& file, const Library& library,
                       const Import& import);

}  // namespace parlor::host
