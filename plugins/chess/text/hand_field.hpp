// The pieces in hand, which follow the ranks of a FEN in brackets: `[QPpn]`.
#pragma once

#include "text/fen.hpp"

namespace parlor::chess {

// The position has its board already.
void read_hands(const Variant& variant, const Fen::Field& field, Position& position, Flaws& flaws);

// Empty for a variant without hands.
std::string write_hands(const Variant& variant, const Position& position);

}  // namespace parlor::chess
