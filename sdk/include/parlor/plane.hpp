// Bitboards whose ranks have a fixed stride, so that a step in any direction is one shift. One
// plane serves every board that fits into it; the squares beyond the board just stay unused.
#pragma once

#include "parlor/bits.hpp"
#include "parlor/grid.hpp"

namespace parlor {

template <int Stride, int Ranks = Stride>
struct Plane {
  using Squares = Bits<words_for(Stride* Ranks)>;

  static constexpr int stride = Stride;

  // Moves each square by a step, and drops those that leave the plane.
  template <int Files, int RankSteps>
  [[gnu::always_inline]] static constexpr Squares shifted(Squares squares) {
    if constexpr (Files != 0) squares &= staying<Files>;
    constexpr int by = (RankSteps * Stride) + Files;
    static_assert(by > -64 && by < 64, "the step is too long for one shift");
    return by >= 0 ? squares << by : squares >> -by;
  }

  // The squares one step along a line from any of these, either way.
  template <int Files, int RankSteps>
  [[gnu::always_inline]] static constexpr Squares beside(const Squares& squares) {
    return shifted<Files, RankSteps>(squares) | shifted<-Files, -RankSteps>(squares);
  }

  // These squares and all that touch one of them, diagonally too.
  [[gnu::always_inline]] static constexpr Squares grown(Squares squares) {
    squares |= beside<1, 0>(squares);
    return squares | beside<0, 1>(squares);
  }

 private:
  // The squares from which a step of so many files stays on its rank.
  template <int Files>
  static constexpr Squares staying = [] {
    Squares squares;
    for (int square = 0; square < Squares::capacity; ++square) {
      const int file = (square % Stride) + Files;
      if (file >= 0 && file < Stride) squares.add(square);
    }
    return squares;
  }();
};

}  // namespace parlor
