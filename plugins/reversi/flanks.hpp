// Picks the kernel that finds moves and flips, by the size of the board and the processor.
#pragma once

#include <parlor/plane.hpp>

#include "reversi/diagram.hpp"
#include "reversi/lines.hpp"
#include "reversi/lines_vector.hpp"
#include "reversi/rows.hpp"
#include "reversi/rows_vector.hpp"

namespace reversi {

// Each size is played on the narrowest plane that holds it.
using Small = parlor::Plane<8>;
using Medium = parlor::Plane<10>;
using Large = parlor::Plane<16>;
using Huge = parlor::Plane<32, max_size>;

#ifdef __AVX2__
namespace by_lines = lines::vector;
#else
namespace by_lines = lines;
#endif

// The squares from which a disc of `own` would flank. Mask them with the vacant ones.
template <class Plane, class Squares = typename Plane::Squares>
[[gnu::always_inline]] inline Squares flanking(const Squares& own, const Squares& enemy, int size) {
  if constexpr (Plane::stride <= Medium::stride) {
    return by_lines::flanking<Plane>(own, enemy);
#ifdef __AVX2__
  } else if constexpr (std::is_same_v<Plane, Large>) {
    return rows::vector::flanking(own, enemy);
#endif
  } else {
    return rows::flanking<Plane>(own, enemy, size);
  }
}

// A vacant square, the enemy discs that a disc of `own` on it flanks, and perhaps discs of `own`.
template <class Plane, class Squares = typename Plane::Squares>
[[gnu::always_inline]] inline Squares claimed(const Squares& own, const Squares& enemy, int square,
                                              int size) {
  if constexpr (Plane::stride <= Medium::stride) {
    return by_lines::claimed<Plane>(own, enemy, square);
#ifdef __AVX2__
  } else if constexpr (std::is_same_v<Plane, Large>) {
    return rows::vector::claimed(own, enemy, square);
#endif
  } else {
    return rows::claimed<Plane>(own, enemy, square, size);
  }
}

}  // namespace reversi
