// The castling rights of a FEN. K and Q name the outermost rook to the right and to the left. As
// in X-FEN, a rook that another has since passed goes by its file; on the k-file, by its square.
#pragma once

#include "text/fen.hpp"

namespace parlor::chess {

// In both, `home` is the variant's first position, or null while that is being read. A king that
// can castle there, and stands elsewhere now, has moved.
Squares possible_castlers(const Variant& variant, const Position& position, const Position* home);
Squares read_castling(const Variant& variant, const Position& position, const Position* home,
                      const Fen::Field& field, Flaws& flaws);

std::string write_castling(const Variant& variant, const Position& position);

}  // namespace parlor::chess
