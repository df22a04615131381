// The en passant field of a FEN: the squares that a first move has passed. Unless the piece is an
// orthodox pawn, its own square follows them, as in `b3c4`.
#pragma once

#include "text/fen.hpp"

namespace parlor::chess {

// The position has its board and its side to move already.
void read_en_passant(const Variant& variant, const Fen::Field& field, Position& position,
                     Flaws& flaws);

std::string write_en_passant(const Variant& variant, const Position& position);

}  // namespace parlor::chess
