// The slides of a rook or a bishop from one square: by arithmetic, or where the processor allows
// it by table on one word, and in a vector on four.
#pragma once

#include <array>
#include <bit>
#include <parlor/rays.hpp>
#include <vector>

#ifdef __BMI2__
#include <immintrin.h>
#endif

namespace parlor::chess {

template <int Words>
struct Cross {
  std::array<Bits<Words>, 4> rays{};  // two upwards, then their opposites

  // Call it once the rays are set.
  void prepare() {}

  [[gnu::always_inline]] Bits<Words> slide(const Bits<Words>& occupied) const {
    return slide_up(rays[0], occupied) | slide_up(rays[1], occupied) |
           slide_down(rays[2], occupied) | slide_down(rays[3], occupied);
  }
};

#ifdef __BMI2__
// A table for each of the two lines is a tenth the size of one for both, and as much faster to
// build.
template <>
struct Cross<1> {
  std::array<Bits<1>, 4> rays{};

  void prepare() {
    for (int i = 0; i < 2; ++i) {
      // Whatever stands on the last square of a ray blocks nothing.
      Bits<1> up = rays[i];
      Bits<1> down = rays[i + 2];
      if (up.any()) up.remove(up.last());
      if (down.any()) down.remove(down.first());
      Line& line = lines_[i];
      line.inner = (up | down).words[0];
      line.slides.resize(std::size_t{1} << std::popcount(line.inner));
      for (std::size_t index = 0; index < line.slides.size(); ++index) {
        const Bits<1> occupied{{_pdep_u64(index, line.inner)}};
        line.slides[index] = slide_up(rays[i], occupied) | slide_down(rays[i + 2], occupied);
      }
    }
  }

  [[gnu::always_inline]] Bits<1> slide(const Bits<1>& occupied) const {
    return lines_[0].slides[_pext_u64(occupied.words[0], lines_[0].inner)] |
           lines_[1].slides[_pext_u64(occupied.words[0], lines_[1].inner)];
  }

 private:
  struct Line {
    std::uint64_t inner = 0;
    std::vector<Bits<1>> slides;
  };

  std::array<Line, 2> lines_;
};
#endif

#ifdef __AVX2__
template <>
struct Cross<4> {
  std::array<Bits<4>, 4> rays{};

  void prepare() {}

  [[gnu::always_inline]] Bits<4> slide(const Bits<4>& occupied) const {
    __m256i reached = _mm256_setzero_si256();
#pragma GCC unroll 4
    for (int i = 0; i < 4; ++i) {
      const auto ray = std::bit_cast<__m256i>(rays[i]);
      const __m256i blockers = ray & std::bit_cast<__m256i>(occupied);
      const auto bytes = std::bit_cast<std::array<std::uint8_t, 32>>(blockers);
      const auto filled = ~static_cast<std::uint32_t>(
          _mm256_movemask_epi8(_mm256_cmpeq_epi8(blockers, _mm256_setzero_si256())));
      // The nearest blocker, by its byte and then its bit. The two ends of the board block too.
      if (i < 2) {
        const int byte = std::countr_zero(filled | (1U << 31));
        reached |= ray & below((8 * byte) + std::countr_zero(bytes[byte] | 0x80U) + 1);
      } else {
        const int byte = 31 - std::countl_zero(filled | 1U);
        reached |= ray & ~below((8 * byte) + 31 - std::countl_zero(bytes[byte] | 1U));
      }
    }
    return std::bit_cast<Bits<4>>(reached);
  }

 private:
  [[gnu::always_inline]] static __m256i below(int square) {
    alignas(32) static constexpr auto all = [] {
      std::array<Bits<4>, Bits<4>::capacity + 1> sets{};
      for (int i = 0; i < Bits<4>::capacity; ++i) sets[i + 1] = sets[i] | Bits<4>::of(i);
      return sets;
    }();
    return std::bit_cast<__m256i>(all[square]);
  }
};
#endif

}  // namespace parlor::chess
