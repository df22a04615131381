// The AVX2 and AVX-512 twin of rows.hpp for boards up to 16x16, whose rows are the lanes of one
// vector.
#pragma once

#ifdef __AVX2__

#include <immintrin.h>

#include <array>
#include <bit>
#include <cstdint>
#include <cstring>

#include "reversi/rows.hpp"

namespace reversi::rows::vector {

using Squares = parlor::Bits<4>;
using Rows [[gnu::vector_size(32)]] = std::uint16_t;

template <int Down>
[[gnu::always_inline]] inline __m256i moved_by_rows(__m256i rows) {
#ifdef __AVX512VL__
  // Pairs of rows cross the middle of the vector in one instruction.
  const __m256i none = _mm256_setzero_si256();
  if constexpr (Down % 2 == 0 && Down > 0) return _mm256_alignr_epi32(rows, none, 8 - (Down / 2));
  if constexpr (Down % 2 == 0 && Down < 0) return _mm256_alignr_epi32(none, rows, -Down / 2);
#endif
  // Bytes shift only within each half of a vector, so first bring the other half alongside.
  const __m256i other = _mm256_permute2x128_si256(rows, rows, Down > 0 ? 0x08 : 0x81);
  if constexpr (Down > 0) {
    return _mm256_alignr_epi8(rows, other, 16 - (2 * Down));
  } else {
    return _mm256_alignr_epi8(other, rows, -2 * Down);
  }
}

// Moves every square by `Length` steps of so many files and rows.
template <int Files, int Down, int Length = 1>
[[gnu::always_inline]] inline Rows moved(Rows rows) {
  rows = std::bit_cast<Rows>(moved_by_rows<Down * Length>(std::bit_cast<__m256i>(rows)));
  return Files > 0 ? rows << Length : Files < 0 ? rows >> Length : rows;
}

// The squares just past the runs that go in one direction. Each step doubles the length covered.
template <int Files, int Down>
[[gnu::always_inline]] inline Rows past_runs(Rows own, Rows enemy) {
  Rows runs = enemy & moved<Files, Down>(own);
  runs |= enemy & moved<Files, Down>(runs);
  enemy &= moved<Files, Down>(enemy);
  runs |= enemy & moved<Files, Down, 2>(runs);
  enemy &= moved<Files, Down, 2>(enemy);
  runs |= enemy & moved<Files, Down, 4>(runs);
  enemy &= moved<Files, Down, 4>(enemy);
  runs |= enemy & moved<Files, Down, 8>(runs);
  return moved<Files, Down>(runs);
}

[[gnu::always_inline]] inline Squares flanking(const Squares& own_squares,
                                               const Squares& enemy_squares) {
  const Rows own = std::bit_cast<Rows>(own_squares);
  const Rows enemy = std::bit_cast<Rows>(enemy_squares);
  return std::bit_cast<Squares>(past_runs_across<16>(own, enemy) | past_runs<-1, -1>(own, enemy) |
                                past_runs<0, -1>(own, enemy) | past_runs<1, -1>(own, enemy) |
                                past_runs<-1, 1>(own, enemy) | past_runs<0, 1>(own, enemy) |
                                past_runs<1, 1>(own, enemy));
}

// The places of a line that a disc at `place` flanks, from `first` up to but not including `end`,
// with its own place among them. Each place has `Width` bits in the two masks.
struct Span {
  int first;
  int end;
};

template <int Width>
[[gnu::always_inline]] inline Span flanked_span(std::uint64_t own, std::uint64_t enemy, int place) {
  const int bit = place * Width;
  const int above = bit + Width + std::countr_one(enemy >> (bit + Width));
  const int below = std::bit_width(~enemy & ((std::uint64_t{1} << bit) - 1));
  const int closed_below = -static_cast<int>(((own << 1) >> below) & 1);
  const int closed_above = -static_cast<int>((own >> above) & 1);
  return {place - (((bit - below) >> (Width / 2)) & closed_below),
          place + 1 + (((above - bit - Width) >> (Width / 2)) & closed_above)};
}

// Sixteen rows out of a longer strip of them.
using Strip = std::array<std::uint16_t, 48>;

[[gnu::always_inline]] inline Rows window(const Strip& strip, int first) {
  Rows rows;
  std::memcpy(&rows, &strip[first], sizeof rows);
  return rows;
}

// A strip whose middle third is drawn row by row.
constexpr Strip strip_of(auto row) {
  Strip strip{};
  for (int i = 0; i < 16; ++i) strip[16 + i] = static_cast<std::uint16_t>(row(i));
  return strip;
}

inline constexpr Strip falling = strip_of([](int row) { return 1 << row; });
inline constexpr Strip rising = strip_of([](int row) { return 0x8000 >> row; });
inline constexpr Strip solid = strip_of([](int /*row*/) { return 0xFFFF; });

[[gnu::always_inline]] inline Rows rows_in(Span span) {
  return window(solid, 16 - span.first) & window(solid, 32 - span.end);
}

// The same for a line that crosses the rows, and so has at most one square in each lane.
[[gnu::always_inline]] inline Rows flanked_on(Rows line, Rows own, Rows enemy, int row) {
  const auto places = [line](Rows discs) {
    return ~static_cast<std::uint32_t>(
        _mm256_movemask_epi8(std::bit_cast<__m256i>((discs & line) == 0)));
  };
  return line & rows_in(flanked_span<2>(places(own), places(enemy), row));
}

[[gnu::always_inline]] inline Squares claimed(const Squares& own_squares,
                                              const Squares& enemy_squares, int square) {
  const Rows own = std::bit_cast<Rows>(own_squares);
  const Rows enemy = std::bit_cast<Rows>(enemy_squares);
  const int file = square & 15;
  const int row = square >> 4;

  const auto this_row = [row](const Squares& discs) {
    return (discs.words[row >> 2] >> (16 * (row & 3))) & 0xFFFF;
  };
  const Span across = flanked_span<1>(this_row(own_squares), this_row(enemy_squares), file);
  const auto flips_across = static_cast<std::uint16_t>((1 << across.end) - (1 << across.first));

  const auto in_file = static_cast<std::uint16_t>(1 << file);
  const Rows others = flanked_on(Rows{} + in_file, own, enemy, row) |
                      flanked_on(window(falling, 16 + file - row), own, enemy, row) |
                      flanked_on(window(rising, 31 - file - row), own, enemy, row);
  return std::bit_cast<Squares>(others | (rows_in({row, row + 1}) & flips_across));
}

}  // namespace reversi::rows::vector

#endif
