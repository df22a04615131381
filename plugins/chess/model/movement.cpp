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
    const bool far = std::abs(step.by.file) > 1 || std::abs(step.by.rank) > 1;
    return step.manner == Manner::hop || (far && step.manner == Manner::free);
  });
}

bool operator==(const Movement& a, const Movement& b) {
  return std::is_permutation(a.steps_.begin(), a.steps_.end(), b.steps_.begin(), b.steps_.end());
}

std::vector<Coordinates> path_of(Coordinates by) {
  std::vector<Coordinates> path;
  for (Coordinates at;;) {
    const Coordinates leg = first_leg({by.file - at.file, by.rank - at.rank});
    at = {at.file + leg.file, at.rank + leg.rank};
    if (at == by) return path;
    path.push_back(at);
  }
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
