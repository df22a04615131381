// The twin of steps.hpp for any reach: it looks each piece's jumps up in a table.
#pragma once

#include <parlor/plane.hpp>
#include <vector>

#include "notation.hpp"

namespace ataxx {

template <class Plane>
class FarSteps {
 public:
  using Squares = typename Plane::Squares;

  explicit FarSteps(Reach reach) {
    for (int square = 0; square < Squares::capacity && reach != Reach{}; ++square) {
      const Squares piece = Squares::of(square);
      jumps_.push_back(within(piece, reach.jump) - within(piece, reach.clone));
    }
  }

  // It includes the squares themselves.
  static Squares within(Squares squares, int steps) {
    for (; steps > 0; --steps) squares = Plane::grown(squares);
    return squares;
  }

  [[gnu::always_inline]] void add_jumps(const Squares& pieces, const Squares& vacant,
                                        auto& moves) const {
    for (const int from : pieces) {
      moves.add_each(jumps_[from] & vacant, [from](int to) { return jump(from, to); });
    }
  }

 private:
  std::vector<Squares> jumps_;  // by square; empty at the usual reach
};

}  // namespace ataxx
