// Finds what a misspelt word was meant to be.
#pragma once

#include <algorithm>
#include <string>
#include <string_view>
#include <vector>

#include "parlor/text.hpp"

namespace parlor {

// Counts insertions, deletions, changes and swaps of neighbours.
inline std::size_t edit_distance(std::string_view a, std::string_view b) {
  std::vector<std::size_t> costs((a.size() + 1) * (b.size() + 1));
  const auto cost = [&](std::size_t i, std::size_t j) -> std::size_t& {
    return costs[(i * (b.size() + 1)) + j];
  };
  for (std::size_t i = 0; i <= a.size(); ++i) {
    for (std::size_t j = 0; j <= b.size(); ++j) {
      if (i == 0 || j == 0) {
        cost(i, j) = i + j;
        continue;
      }
      cost(i, j) = std::min({cost(i - 1, j) + 1, cost(i, j - 1) + 1,
                             cost(i - 1, j - 1) + (a[i - 1] == b[j - 1] ? 0 : 1)});
      if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1]) {
        cost(i, j) = std::min(cost(i, j), cost(i - 2, j - 2) + 1);
      }
    }
  }
  return costs.back();
}

// The known word that is nearest, or an empty one if none is near.
inline std::string nearest_spelling(std::string_view word, const std::vector<std::string>& known) {
  const std::string* nearest = nullptr;
  std::size_t least = std::min(2 + (word.size() / 4), word.size());
  for (const std::string& candidate : known) {
    if (std::max(word.size(), candidate.size()) >= std::min(word.size(), candidate.size()) + least)
      continue;
    const std::size_t distance = edit_distance(lower(word), candidate);
    if (distance < least) {
      least = distance;
      nearest = &candidate;
    }
  }
  return nearest == nullptr ? "" : *nearest;
}

}  // namespace parlor
