// Picks the kernel that finds moves and flips, by the size of the board and the processor.
#pragma once

#include <parlor/plane.hpp>

#include "reversi/diagram.hpp"
#include "reversi/flanks_rows.hpp"
#include "reversi/flanks_vector.hpp"
#include "reversi/flanks_word.hpp"

namespace reversi {

// Each size is played on the narrowest plane that holds it.
using Small = parlor::Plane<8>;
using Medium = parlor::Plane<16>;
using Large = parlor::Plane<32, max_size>;

// The squares from which a disc of `own` would flank. Mask them with the vacant ones.
template <class Plane, class Squares = typename Plane::Squares>
[[gnu::always_inline]] inline Squares flanking(const Squares& own, const Squares& enemy, int size) {
#ifdef __AVX2__
  if constexpr (std::is_same_v<Plane, Medium>) return vector::flanking(own, enemy, size);
#endif
  if constexpr (std::is_same_v<Plane, Small>) {
    return {word::flanking(own.words[0], enemy.words[0])};
  } else {
    return rows::flanking<Plane>(own, enemy, size);
  }
}

// A vacant square, and the enemy discs that a disc of `own` on it flanks.
template <class Plane, class Squares = typename Plane::Squares>
[[gnu::always_inline]] inline Squares claimed(const Squares& own, const Squares& enemy, int square,
                                              int size) {
#ifdef __AVX2__
  if constexpr (std::is_same_v<Plane, Medium>) return vector::claimed(own, enemy, square);
#endif
  if constexpr (std::is_same_v<Plane, Small>) {
    return {word::claimed(own.words[0], enemy.words[0], square)};
  } else {
    return rows::claimed<Plane>(own, enemy, square, size);
  }
}

}  // namespace reversi
