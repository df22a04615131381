// Lists of steps.
#include "model/movement.hpp"

#include <algorithm>
#include <cstdlib>

namespace parlor::chess {

Movement& Movement::add(const Step& step) {
  if (std::find(steps_.begin(), steps_.end(), step) == steps_.end()) steps_.push_back(step);
  return *this;
}

Movement& Movement::add_all_ways(Coordinates by, int range) {
  for (const Coordinates way : all_ways(by)) add({way, range});
  return *this;
}

bool Movement::jumps() const {
  return std::any_of(steps_.begin(), steps_.end(), [](const Step& step) {
    return std::abs(step.by.file) > 1 || std::abs(step.by.rank) > 1;
  });
}

bool operator==(const Movement& a, const Movement& b) {
  return std::is_permutation(a.steps_.begin(), a.steps_.end(), b.steps_.begin(), b.steps_.end());
}

std::vector<Coordinates> all_ways(Coordinates by) {
  std::vector<Coordinates> ways;
  for (int turn = 0; turn < 4; ++turn) {
    for (const Coordinates way : {by, Coordinates{-by.file, by.rank}}) {
      if (std::find(ways.begin(), ways.end(), way) == ways.end()) ways.push_back(way);
    }
    by = {by.rank, -by.file};
  }
  return ways;
}

}  // namespace parlor::chess
