// Finds out which features a golden file pins, by running it in this process.
#pragma once

#include <set>

#include "explore/features.hpp"
#include "golden/transcript.hpp"
#include "recording/subject.hpp"

namespace parlor::host {

// One game of a file, from a `new` or `load` to the next.
struct PinnedGame {
  Subject subject;
  std::set<Feature> features{};
};

// A reply counts as far as it is written out and right.
std::vector<PinnedGame> games_pinned_by(const std::vector<Exchange>& exchanges,
                                        const Library& library);

}  // namespace parlor::host
