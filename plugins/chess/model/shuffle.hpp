// The arrangements of a back rank in the manner of Chess960: two bishops stand on both colours,
// and the king between its two rooks. For the orthodox pieces the numbers are Scharnagl's.
#pragma once

#include "model/variant.hpp"

namespace parlor::chess {

// 0 if the two sides' first ranks are not mirror images, each with a king and two rooks.
std::int64_t count_arrangements(const Variant& variant);

// Rearranges both first ranks of the variant's first position, and gives all rights to castle.
void arrange(const Variant& variant, std::int64_t number, Position& position);

}  // namespace parlor::chess
