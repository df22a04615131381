// The AVX2 and AVX-512 twin of lines.hpp, in which the four lines are the lanes of a vector.
#pragma once

#ifdef __AVX2__

#include <immintrin.h>

#include <bit>

#include "reversi/lines.hpp"

namespace reversi::lines::vector {

using Lanes [[gnu::vector_size(32)]] = std::uint64_t;

// A set of squares in each lane. `high` holds the second words, and is unused if there are none.
template <int Words>
struct Sets {
  Lanes low;
  Lanes high{};

  [[gnu::always_inline]] friend Sets operator&(Sets a, Sets b) {
    return {a.low & b.low, a.high & b.high};
  }
  [[gnu::always_inline]] friend Sets operator|(Sets a, Sets b) {
    return {a.low | b.low, a.high | b.high};
  }
  [[gnu::always_inline]] friend Sets operator-(Sets a, Sets b) {
    return {a.low & ~b.low, a.high & ~b.high};
  }
  [[gnu::always_inline]] friend Sets operator<<(Sets a, Lanes by) {
    if constexpr (Words == 1) return {a.low << by};
    return {a.low << by, (a.high << by) | (a.low >> (64 - by))};
  }
  [[gnu::always_inline]] friend Sets operator>>(Sets a, Lanes by) {
    if constexpr (Words == 1) return {a.low >> by};
    return {(a.low >> by) | (a.high << (64 - by)), a.high >> by};
  }
};

template <int Words>
[[gnu::always_inline]] inline Sets<Words> sets(const EachLine<Words>& each) {
  return {std::bit_cast<Lanes>(each.words[0]),
          Words == 1 ? Lanes{} : std::bit_cast<Lanes>(each.words.back())};
}

template <int Words>
[[gnu::always_inline]] inline Sets<Words> sets(const parlor::Bits<Words>& same) {
  return {Lanes{} + same.words[0], Words == 1 ? Lanes{} : Lanes{} + same.words.back()};
}

template <int Words>
[[gnu::always_inline]] inline parlor::Bits<Words> merged(Sets<Words> all) {
  const auto halves_merged = [](Lanes lanes) {
    const auto whole = std::bit_cast<__m256i>(lanes);
    return _mm256_castsi256_si128(whole) | _mm256_extracti128_si256(whole, 1);
  };
  if constexpr (Words == 1) {
    const __m128i pair = halves_merged(all.low);
    return {static_cast<std::uint64_t>((pair | _mm_unpackhi_epi64(pair, pair))[0])};
  } else {
    const __m128i both = halves_merged(__builtin_shufflevector(all.low, all.high, 0, 4, 2, 6) |
                                       __builtin_shufflevector(all.low, all.high, 1, 5, 3, 7));
    return {static_cast<std::uint64_t>(both[0]), static_cast<std::uint64_t>(both[1])};
  }
}

// The twins of parlor::slide_up and parlor::slide_down.
template <int Words>
[[gnu::always_inline]] inline Sets<Words> slide_up(Sets<Words> rays, Sets<Words> stops) {
  const auto borrow = std::bit_cast<Lanes>(stops.low == 0);
  return rays & Sets<Words>{stops.low ^ (stops.low - 1), stops.high ^ (stops.high + borrow)};
}

template <int Words>
[[gnu::always_inline]] inline Sets<Words> slide_down(Sets<Words> rays, Sets<Words> stops,
                                                     [[maybe_unused]] Lanes step) {
#ifdef __AVX512CD__
  const auto below_highest = [](Lanes words) {
    const __m256i zeros = _mm256_lzcnt_epi64(std::bit_cast<__m256i>(words));
    return std::bit_cast<Lanes>(_mm256_srlv_epi64(_mm256_set1_epi64x(INT64_MAX), zeros));
  };
  if constexpr (Words == 1) return rays - Sets<Words>{below_highest(stops.low)};
  const auto stops_early = std::bit_cast<Lanes>(stops.high != 0);
  return rays - Sets<Words>{below_highest(stops.low) | stops_early, below_highest(stops.high)};
#else
  // AVX2 has no instruction for a lane's highest square, so smear the stops down the rays.
  Sets<Words> beyond = stops >> step;
  beyond = beyond | (beyond >> step);
  beyond = beyond | (beyond >> (step * 2));
  return rays - (beyond | (beyond >> (step * 4)));
#endif
}

template <class Plane, class Squares = typename Plane::Squares>
[[gnu::always_inline]] inline Squares flanking(const Squares& own, const Squares& enemy) {
  using G = Geometry<Plane>;
  return merged(
      past_runs<Plane>(sets(own), sets(enemy) & sets(G::run_room), std::bit_cast<Lanes>(G::steps)));
}

template <class Plane, class Squares = typename Plane::Squares>
[[gnu::always_inline]] inline Squares claimed(const Squares& own, const Squares& enemy,
                                              int square) {
  using G = Geometry<Plane>;
  static_assert(G::side <= 10, "the smear covers eight squares");
  const auto if_closed = [closers = sets(own)](Sets<G::words> cut) {
    const Sets<G::words> ends = cut & closers;
    const auto is_open = std::bit_cast<Lanes>((ends.low | ends.high) == 0);
    return cut - Sets<G::words>{is_open, is_open};
  };
  const auto higher = sets(G::rays[square].higher);
  const auto lower = sets(G::rays[square].lower);
  const auto up = slide_up(higher, higher - sets(enemy));
  const auto down = slide_down(lower, lower - sets(enemy), std::bit_cast<Lanes>(G::steps));
  return merged(if_closed(up) | if_closed(down)) | Squares::of(square);
}

}  // namespace reversi::lines::vector

#endif
