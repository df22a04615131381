// Why a move that is not legal cannot be made, in a player's words.
#pragma once

#include <string>

#include "model/variant.hpp"

namespace parlor::chess {

std::string move_objection(const Variant& variant, const Position& position, int from, int to);
std::string castling_objection(const Variant& variant, const Position& position, bool right);

// "a pawn promotes to q, r, b or n"
std::string promotion_choices(const Variant& variant);

}  // namespace parlor::chess
