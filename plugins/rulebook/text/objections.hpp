// Why a move is not legal.
#pragma once

#include <string>
#include <string_view>

#include "engine/state.hpp"

namespace rulebook {

// `from` is no site for a placement or a removal, and `kind` is -1 unless a piece was named.
std::string objection(const Book& book, const Position& position, int from, int to, int kind);

// To pass, stop or swap.
std::string objection_to_word(const Book& book, const Position& position, std::string_view word);

}  // namespace rulebook
