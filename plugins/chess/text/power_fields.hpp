// The fields that follow a FEN in a variant with power-ups: those that lie on the board, the lost
// pieces, and a power-up that awaits its outcome.
//
//   a5:elimination,j6:mystery PPn e4:clone
#pragma once

#include <span>

#include "text/fen.hpp"

namespace parlor::chess {

// Throws Refusal.
void read_power_fields(const Variant& variant, std::span<const Fen::Field> fields,
                       std::uint64_t seed, Position& position);

// With `reveal`, a hidden power-up is written as `j6:mystery:clone`.
std::string write_power_fields(const Variant& variant, const Position& position, bool reveal);

}  // namespace parlor::chess
