// Obstacles that the seed lays, so that they look the same in a mirror on either axis.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "diagram.hpp"

namespace ataxx {

class Scatter {
 public:
  // It spares the squares next to the pieces, so no seed takes a seat's first move away.
  Scatter(const Diagram& start, Reach reach, int count);

  int count() const { return count_; }

  // Why the board has no such layout, if it has none.
  std::optional<std::string> flaw() const;

  Diagram laid_on(Diagram start, std::uint64_t seed) const;

 private:
  // A square and its mirror images: four, or two on an axis, or one in the very centre.
  using Group = std::vector<int>;

  std::vector<Group> groups_;
  int count_;
};

}  // namespace ataxx
