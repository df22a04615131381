// The names of moves, and reading them back.
#pragma once

#include <string>
#include <string_view>

#include "engine/state.hpp"

namespace rulebook {

std::string notation_help(const Book& book);

std::string move_name(const Book& book, const Position& position, Move move);

// Throws a Refusal with the reason.
Move read_move(const Book& book, const Position& position, std::string_view text);

}  // namespace rulebook
