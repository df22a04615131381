// A position on one line: the board, the seat to move, and what else the rule book keeps count of.
#pragma once

#include <string>
#include <string_view>

#include "engine/state.hpp"

namespace rulebook {

std::string position_text(const Book& book, const Position& position);

// Throws a Refusal.
Position read_position(const Book& book, std::string_view text);

}  // namespace rulebook
