// Ratings of the players of a round robin.
#pragma once

#include <span>

#include "match/tally.hpp"

namespace parlor::host {

// For each player of the field, the Elo that best explains all results. Their mean is 0.
std::vector<Estimate> ratings_of(std::span<const Tally> tallies);

}  // namespace parlor::host
