// Why a move that is not legal cannot be made, in a player's words.
#pragma once

#include <string>

#include "model/variant.hpp"

namespace parlor::chess {

std::string move_objection(const Variant& variant, const Position& position, int from, int to);
std::string castling_objection(const Variant& variant, const Position& position, bool right);
std::string drop_objection(const Variant& variant, const Position& position, Kind kind, int to);
std::string pass_objection(const Variant& variant, const Position& position);
// For a move that is legal with another wall, or with another gated piece or none.
std::string wall_objection(const Variant& variant, const Position& position, Move move, int square);
std::string gate_objection(const Variant& variant, const Position& position, Move move);

// "a pawn promotes to q, r, b or n"
std::string promotion_choices(const Variant& variant, Piece piece);

}  // namespace parlor::chess
