// The chances of winning over a game, in characters.
#pragma once

#include "review/review.hpp"

namespace parlor::host {

// With a scale at its left, and under it a row that marks the lapses of that side, or of both where
// one curve stands for two. `cursor` is a number of steps to point at.
std::vector<std::string> graph_lines(const Session& game, const Review& review, const Curve& curve,
                                     int width, int height, std::optional<std::size_t> cursor = {});

}  // namespace parlor::host
