// Whether a side has the pieces to mate at all, which decides a game that ends on time.
#pragma once

#include "model/variant.hpp"

namespace parlor::chess {

// True wherever the variant's rules leave any doubt.
bool could_ever_win(const Variant& variant, const Position& position, Side side);

}  // namespace parlor::chess
