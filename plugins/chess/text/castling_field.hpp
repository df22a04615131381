// The castling rights of a FEN. K and Q name the outermost rook to the right and to the left. As
// in X-FEN, a rook that another has since passed goes by its file; on the k-file, by its square.
// Chess960 names every rook by its file, as Shredder-FEN does. Where pieces are gated, a file
// names a piece of the first rank that has not moved, and such a rook goes by its square.
#pragma once

#include "text/fen.hpp"

namespace parlor::chess {

// In both, `home` is the variant's first position, or null while that is being read. A king that
// can castle there, and stands elsewhere now, has moved.
void grant_possible_rights(const Variant& variant, const Position* home, Position& position);
void read_rights(const Variant& variant, const Position* home, const Fen::Field& field,
                 Position& position, Flaws& flaws);

std::string write_rights(const Variant& variant, const Position& position, bool by_files);

// The rook with which a side may castle to the right or left, or `no_square`.
int castling_rook(const Position& position, Side side, bool right);

}  // namespace parlor::chess
