// Finds moves and flips on boards up to 8x8, which fit one word. A disc flanks a straight run of
// enemy discs that ends at another disc of its own side.
#pragma once

#include <array>
#include <bit>
#include <cstdint>

#include <parlor/plane.hpp>

#ifdef __AVX2__
#include <immintrin.h>
#endif

namespace reversi::word {

using Word = std::uint64_t;
using EachLine = std::array<Word, 4>;

// The shift that makes a step along each line: across, down and the two diagonals.
inline constexpr EachLine steps{1, 8, 9, 7};

// Where a run can lie. One that moves across never holds the outer files, so it cannot wrap.
inline constexpr Word inner_files = 0x7E7E7E7E7E7E7E7E;
inline constexpr EachLine run_room{inner_files, ~Word{0}, inner_files, inner_files};

// The squares in line with one square: those with higher numbers, and those with lower ones.
struct alignas(64) Rays {
  EachLine higher;
  EachLine lower;
};

inline constexpr std::array<Rays, 64> rays = [] {
  constexpr parlor::Grid grid(8, 8);
  const auto ray = [grid](int from, parlor::Coordinates step) {
    Word squares = 0;
    for (auto at = grid.step(from, step); at; at = grid.step(*at, step)) squares |= Word{1} << *at;
    return squares;
  };
  constexpr std::array<parlor::Coordinates, 4> lines{{{1, 0}, {0, 1}, {1, 1}, {-1, 1}}};
  std::array<Rays, 64> all{};
  for (int square = 0; square < 64; ++square) {
    for (int line = 0; line < 4; ++line) {
      all[square].higher[line] = ray(square, lines[line]);
      all[square].lower[line] = ray(square, -lines[line]);
    }
  }
  return all;
}();

// The squares just past the runs that start beside `own`, along one line or, in vector lanes, all
// four. A run has at most six discs: two single steps and two double ones cover it.
template <class Lines>
[[gnu::always_inline]] inline Lines past_runs(Lines own, Lines enemy, Lines step) {
  const Lines pairs_up = enemy & (enemy << step);
  const Lines pairs_down = pairs_up >> step;
  const Lines leap = step + step;
  Lines up = enemy & (own << step);
  Lines down = enemy & (own >> step);
  up |= enemy & (up << step);
  down |= enemy & (down >> step);
  for (int twice = 0; twice < 2; ++twice) {
    up |= pairs_up & (up << leap);
    down |= pairs_down & (down >> leap);
  }
  return (up << step) | (down >> step);
}

#ifdef __AVX2__

using Lanes [[gnu::vector_size(32)]] = Word;

inline Lanes lanes(const EachLine& lines) { return std::bit_cast<Lanes>(lines); }
inline Lanes lanes(Word word) { return Lanes{} + word; }

inline Word merged(Lanes lines) {
  const auto whole = std::bit_cast<__m256i>(lines);
  __m128i halves = _mm256_castsi256_si128(whole) | _mm256_extracti128_si256(whole, 1);
  halves |= _mm_unpackhi_epi64(halves, halves);
  return halves[0];
}

[[gnu::always_inline]] inline Word flanking(Word own, Word enemy) {
  return merged(past_runs(lanes(own), enemy & lanes(run_room), lanes(steps)));
}

[[gnu::always_inline]] inline Word claimed(Word own, Word enemy, int square) {
  // Each ray is cut after its first square that holds no enemy, and counts if that one is own.
  const auto closed = [own](Lanes ray) { return (ray & own) == 0 ? Lanes{} : ray; };

  const Lanes higher = lanes(rays[square].higher);
  const Lanes stops = higher & ~lanes(enemy);
  const Lanes up = higher & (stops ^ (stops - 1));

  // Lanes have no instruction for the highest square, so smear the stops down the ray.
  const Lanes step = lanes(steps);
  const Lanes lower = lanes(rays[square].lower);
  Lanes beyond = (lower & ~lanes(enemy)) >> step;
  beyond |= beyond >> step;
  beyond |= beyond >> (step * 2);
  beyond |= beyond >> (step * 4);
  return merged(closed(up) | closed(lower & ~beyond)) | (Word{1} << square);
}

#else

[[gnu::always_inline]] inline Word flanking(Word own, Word enemy) {
  Word squares = 0;
#pragma GCC unroll 4
  for (int line = 0; line < 4; ++line) {
    squares |= past_runs(own, enemy & run_room[line], steps[line]);
  }
  return squares;
}

[[gnu::always_inline]] inline Word claimed(Word own, Word enemy, int square) {
  const auto all_if = [](Word condition) { return -static_cast<Word>(condition != 0); };
  Word flips = Word{1} << square;
#pragma GCC unroll 4
  for (int line = 0; line < 4; ++line) {
    // A run ends at the nearest square of the ray that holds no enemy.
    const Word higher = rays[square].higher[line];
    const Word stops = higher & ~enemy;
    const Word above = stops & -stops;
    flips |= higher & (above - 1) & all_if(above & own);

    const Word lower = rays[square].lower[line];
    const Word below = std::bit_floor((lower & ~enemy) | 1);
    flips |= lower & (-below << 1) & all_if(below & lower & own);
  }
  return flips;
}

#endif

}  // namespace reversi::word
