// Regret matching, for a turn at which others move at the same time. Always to try the best move
// would go round in circles there. This settles on a mix that no fixed reply beats.
//
// An edge has `visits`, and as its `total` the regret at not having always made its move.
#pragma once

#include <algorithm>
#include <span>

#include "parlor/random.hpp"

namespace parlor::host::mixing {

// The part of all tries that is spread evenly, so that each move's worth stays known.
inline constexpr float exploration = 0.15F;

struct Choice {
  std::size_t index;
  float chance;  // with which it was tried
  float part;    // that it has in the mix, without exploration
};

// An index below `count`, as likely as its weight. They are all alike if none has any.
template <class Weight>
Choice draw(std::size_t count, Weight weight_of, float evenness, Random& random) {
  float total = 0;
  for (std::size_t i = 0; i < count; ++i) total += weight_of(i);
  const float even = 1 / static_cast<float>(count);
  float rest = static_cast<float>(random.below(1U << 24)) / (1U << 24);
  Choice choice{};
  for (std::size_t i = 0; i < count && rest >= 0; ++i) {
    const float part = total > 0 ? weight_of(i) / total : even;
    const float chance = (evenness * even) + ((1 - evenness) * part);
    if (chance > 0) choice = {i, chance, part};
    rest -= chance;
  }
  return choice;
}

template <class Edge>
Choice to_try(std::span<Edge> edges, Random& random) {
  const auto regret = [&](std::size_t i) { return std::max(edges[i].total, 0.0F); };
  return draw(edges.size(), regret, exploration, random);
}

// `gain` is how much better than usual the try came out.
template <class Edge>
void learn(std::span<Edge> edges, const Choice& tried, float gain) {
  const float weighted = gain / tried.chance;
  for (Edge& edge : edges) edge.total -= tried.part * weighted;
  edges[tried.index].total += weighted;
}

// It is the average of all mixes that settles, and not the last.
template <class Edge>
std::size_t to_play(std::span<Edge> edges, std::uint32_t visits, Random& random) {
  const float explored =
      exploration * static_cast<float>(visits) / static_cast<float>(edges.size());
  const auto chosen = [&](std::size_t i) {
    return std::max(static_cast<float>(edges[i].visits) - explored, 0.0F);
  };
  return draw(edges.size(), chosen, 0, random).index;
}

}  // namespace parlor::host::mixing
