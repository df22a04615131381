// A position as bitboards: the state that games, perft and searches copy.
#pragma once

#include "model/position.hpp"

namespace parlor::chess {

// The group of all pieces that move like no orthodox one.
inline constexpr Kind fairy = no_kind;

template <int Words>
struct alignas(32) State {
  // One word leaves room for fewer kinds, to stay within the 256 bytes that a compiler copies
  // with plain moves.
  static constexpr int kinds = Words == 1 ? 14 : first_custom + 20;

  std::array<Bits<Words>, 2> sides{};
  std::array<Bits<Words>, first_custom> groups{};  // by the kind that a piece moves like
  Bits<Words> castlers{};
  std::uint64_t board_key = 0;
  Status status{};
  std::array<Piece, Bits<Words>::capacity> board{};
  std::array<std::uint8_t, 2 * kinds> captured{};
  std::array<std::uint8_t, 2 * kinds> lost{};
  PowerUps<Words> power_ups{};

  Bits<Words> pieces(Side side, Kind group) const { return sides[side] & groups[group]; }
  Bits<Words> straight_sliders() const { return groups[rook] | groups[queen]; }
  Bits<Words> diagonal_sliders() const { return groups[bishop] | groups[queen]; }
  int king_square(Side side) const { return pieces(side, king).first(); }
};

static_assert(sizeof(State<1>) <= 256);

}  // namespace parlor::chess
