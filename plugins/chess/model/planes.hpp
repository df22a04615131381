// What a model learns from: a plane for each kind of piece of each side, the hands and the checks.
#pragma once

#include <parlor/features.hpp>

#include "model/variant.hpp"

namespace parlor::chess {

// Of each kind in a hand, and of the checks that are left, no more are told apart.
inline constexpr int most_counted = 5;

// Both engines give that many planes, and then these counts for each side.
FeatureLayout layout_of_planes(const Variant& variant, int planes, int sites);

}  // namespace parlor::chess
