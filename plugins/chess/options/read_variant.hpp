// Makes a variant of the options.
#pragma once

#include "model/variant.hpp"

namespace parlor::chess {

// After a fault the result is of no use.
Variant read_variant(const Value& options, Faults& faults);

// The first position of a game, with its pieces shuffled and its power-ups dealt.
Position first_position(const Variant& variant, std::uint64_t seed);

}  // namespace parlor::chess
