// Kernels that find the squares one and two steps from all pieces at once. A diagonal step counts
// as one. Their plain twin is the model in tests/plugins/ataxx/rules_test.cpp.
#pragma once

#include <array>
#include <parlor/plane.hpp>

#include "notation.hpp"

namespace ataxx {

template <class Plane>
class Steps {
 public:
  using Squares = typename Plane::Squares;

  static Squares around(int square) { return neighbourhoods[square]; }

  // Both include the squares themselves.
  [[gnu::always_inline]] static Squares within_one(const Squares& squares) {
    return Plane::grown(squares);
  }
  static Squares within_two(const Squares& squares) { return within_one(within_one(squares)); }

  // Adds a jump from each piece to each vacant square that is exactly two steps away.
  [[gnu::always_inline]] static void add_jumps(const Squares& pieces, const Squares& vacant,
                                               auto& moves) {
    add_turns_of<2, -1>(pieces, vacant, moves);
    add_turns_of<2, 0>(pieces, vacant, moves);
    add_turns_of<2, 1>(pieces, vacant, moves);
    add_turns_of<2, 2>(pieces, vacant, moves);
  }

 private:
  // The jumps in this direction, and in its three quarter turns.
  template <int Files, int Ranks>
  [[gnu::always_inline]] static void add_turns_of(const Squares& pieces, const Squares& vacant,
                                                  auto& moves) {
    add_jumps_by<Files, Ranks>(pieces, vacant, moves);
    add_jumps_by<-Ranks, Files>(pieces, vacant, moves);
    add_jumps_by<-Files, -Ranks>(pieces, vacant, moves);
    add_jumps_by<Ranks, -Files>(pieces, vacant, moves);
  }

  template <int Files, int Ranks>
  [[gnu::always_inline]] static void add_jumps_by(const Squares& pieces, const Squares& vacant,
                                                  auto& moves) {
    moves.add_each(Plane::template shifted<Files, Ranks>(pieces) & vacant,
                   [](int to) { return jump(to - (Ranks * Plane::stride) - Files, to); });
  }

  static constexpr auto neighbourhoods = [] {
    std::array<Squares, Squares::capacity> all;
    for (int square = 0; square < Squares::capacity; ++square) {
      all[square] = Plane::grown(Squares::of(square)) - Squares::of(square);
    }
    return all;
  }();
};

}  // namespace ataxx
