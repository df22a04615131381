// The slides of a rook or a bishop from one square: by arithmetic, or with BMI2 by table.
#pragma once

#include <array>
#include <vector>

#include "engine/rays.hpp"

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

}  // namespace parlor::chess
