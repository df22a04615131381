// What the end of a game is worth to a program that learns.
#pragma once

#include "plugin/sides.hpp"

namespace parlor::host {

// From -1 for last alone, or for a puzzle that failed, to 1. Those of all sides add up to 0.
inline float reward_of(const Sides& sides, std::span<const int> ranks, int seat) {
  const int most = sides.most_half_points();
  return static_cast<float>((2 * sides.half_points_of(ranks, seat)) - most) /
         static_cast<float>(most);
}

}  // namespace parlor::host
