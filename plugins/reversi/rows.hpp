// Finds moves and flips on boards above 10x10, row by row, in time linear in the rows.
#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <parlor/plane.hpp>
#include <type_traits>

namespace reversi::rows {

static_assert(std::endian::native == std::endian::little, "rows are cut from words in this order");

template <class Plane>
using Row = std::conditional_t<Plane::stride == 16, std::uint16_t, std::uint32_t>;
template <class Plane>
using Rows = std::array<Row<Plane>, Plane::Squares::capacity / Plane::stride>;

// The squares just past the runs that start beside `own` in one row. `Row` may be a vector of rows.
template <int Stride, class Row>
[[gnu::always_inline]] inline Row past_runs_across(Row own, Row enemy) {
  // Towards the high bits a carry runs through each run; towards the low ones, doubling steps do.
  const Row up = (((own << 1) & enemy) + enemy) & ~enemy;
  Row down = (own >> 1) & enemy;
#pragma GCC unroll 5
  for (int leap = 1; leap < Stride; leap *= 2) {
    down |= enemy & (down >> leap);
    enemy &= enemy >> leap;
  }
  return up | (down >> 1);
}

// Carries the runs that go straight and along both diagonals from one row into the next.
class Sweep {
 public:
  // Takes the next row, and returns its squares that lie just past a run.
  std::uint64_t enter(std::uint64_t own, std::uint64_t enemy) {
    const std::uint64_t past = straight_ | (rightwards_ << 1) | (leftwards_ >> 1);
    straight_ = (straight_ | own_before_) & enemy;
    rightwards_ = ((rightwards_ | own_before_) << 1) & enemy;
    leftwards_ = ((leftwards_ | own_before_) >> 1) & enemy;
    own_before_ = own;
    return past;
  }

 private:
  std::uint64_t own_before_ = 0;
  std::uint64_t straight_ = 0;
  std::uint64_t rightwards_ = 0;
  std::uint64_t leftwards_ = 0;
};

template <class Plane, class Squares = typename Plane::Squares>
Squares flanking(const Squares& own_squares, const Squares& enemy_squares, int size) {
  const auto own = std::bit_cast<Rows<Plane>>(own_squares);
  const auto enemy = std::bit_cast<Rows<Plane>>(enemy_squares);
  Rows<Plane> past;
  for (std::size_t row = 0; row < past.size(); ++row) {
    past[row] = past_runs_across<Plane::stride>(own[row], enemy[row]);
  }
  if (enemy_squares.empty()) return {};
  // One half of a word sweeps down the rows in which a run can start or end, and the other up.
  const int top = std::max((enemy_squares.first() / Plane::stride) - 1, 0);
  const int bottom = std::min((enemy_squares.last() / Plane::stride) + 1, size - 1);
  Sweep sweep;
  for (int down = top, up = bottom; up >= top; ++down, --up) {
    const auto both = [&](const Rows<Plane>& rows) {
      return rows[down] | (std::uint64_t{rows[up]} << 32);
    };
    const std::uint64_t found = sweep.enter(both(own), both(enemy));
    past[down] |= static_cast<Row<Plane>>(found);
    past[up] |= static_cast<Row<Plane>>(found >> 32);
  }
  return std::bit_cast<Squares>(past);
}

template <class Plane, class Squares = typename Plane::Squares>
Squares claimed(const Squares& own, const Squares& enemy, int square, int size) {
  constexpr int stride = Plane::stride;
  Squares flips;
  flips.add(square);
  const auto walk = [&](int step, int room) {
    int at = square + step;
    for (; room > 0 && enemy.has(at); --room) at += step;
    if (room == 0 || !own.has(at)) return;
    while ((at -= step) != square) flips.add(at);
  };
  const int left = square % stride;
  const int above = square / stride;
  const int right = size - 1 - left;
  const int below = size - 1 - above;
  walk(-1, left);
  walk(1, right);
  walk(-stride, above);
  walk(stride, below);
  walk(-stride - 1, std::min(above, left));
  walk(-stride + 1, std::min(above, right));
  walk(stride - 1, std::min(below, left));
  walk(stride + 1, std::min(below, right));
  return flips;
}

}  // namespace reversi::rows
