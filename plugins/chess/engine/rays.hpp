// How far a slide gets along a ray: up to and including the first occupied square. It takes
// arithmetic alone, so it serves any board and any rider.
#pragma once

#include <parlor/bits.hpp>

namespace parlor::chess {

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

// The four rays of a rook or a bishop from one square: two upwards, then their opposites.
template <int Words>
using Cross = std::array<Bits<Words>, 4>;

template <int Words>
[[gnu::always_inline]] inline Bits<Words> slide(const Cross<Words>& rays,
                                                const Bits<Words>& occupied) {
  return slide_up(rays[0], occupied) | slide_up(rays[1], occupied) |
         slide_down(rays[2], occupied) | slide_down(rays[3], occupied);
}

}  // namespace parlor::chess
