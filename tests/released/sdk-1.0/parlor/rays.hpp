// How far a slide gets along a ray: up to and including the first occupied square. It takes
// arithmetic alone, so it serves any board and any direction.
#pragma once

#include "parlor/bits.hpp"

namespace parlor {

// For a ray that runs towards higher squares.
template <int Words>
[[gnu::always_inline]] inline Bits<Words> slide_up(Bits<Words> ray, const Bits<Words>& occupied) {
  std::uint64_t open = ~std::uint64_t{0};
#pragma GCC unroll 4
  for (int i = 0; i < Words; ++i) {
    const std::uint64_t blockers = ray.words[i] & occupied.words[i];
    ray.words[i] &= (blockers ^ (blockers - 1)) & open;
    open &= -static_cast<std::uint64_t>(blockers == 0);
  }
  return ray;
}

// For a ray that runs towards lower squares.
template <int Words>
[[gnu::always_inline]] inline Bits<Words> slide_down(Bits<Words> ray, const Bits<Words>& occupied) {
  std::uint64_t open = ~std::uint64_t{0};
#pragma GCC unroll 4
  for (int i = Words - 1; i >= 0; --i) {
    const std::uint64_t blockers = ray.words[i] & occupied.words[i];
    ray.words[i] &= (~std::uint64_t{0} << (63 ^ __builtin_clzll(blockers | 1))) & open;
    open &= -static_cast<std::uint64_t>(blockers == 0);
  }
  return ray;
}

}  // namespace parlor
