// The discs on the board, and what a move does to them.
#pragma once

#include <cstdint>
#include <parlor/plane.hpp>
#include <utility>

#include "reversi/flanks.hpp"
#include "reversi/variant.hpp"

namespace reversi {

// Seen from the seat to move. A square in none of the three sets is an obstacle.
template <class Plane>
struct Discs {
  using Squares = typename Plane::Squares;

  Squares own;
  Squares enemy;
  Squares vacant;
  std::int64_t seat = black;  // a whole word, so that a state has no padding

  const Squares& of(int owner) const { return owner == seat ? own : enemy; }

  void hand_over() {
    std::swap(own, enemy);
    seat ^= 1;
  }
};

template <class Plane>
class Board {
 public:
  using Squares = typename Plane::Squares;

  explicit Board(const Variant& variant)
      : grid_(variant.start.grid(Plane::stride)), must_flip_(variant.must_flip) {}

  const parlor::Grid& grid() const { return grid_; }
  int size() const { return grid_.width(); }
  bool must_flip() const { return must_flip_; }

  // Where the seat to move may put a disc, and where its opponent could.
  [[gnu::always_inline]] Squares moves(const Discs<Plane>& discs) const {
    return must_flip_ ? flanking<Plane>(discs.own, discs.enemy, size()) & discs.vacant
                      : discs.vacant;
  }
  [[gnu::always_inline]] Squares replies(const Discs<Plane>& discs) const {
    return must_flip_ ? flanking<Plane>(discs.enemy, discs.own, size()) & discs.vacant
                      : discs.vacant;
  }

  // The discs that turn over when the seat to move takes that square.
  Squares flips(const Discs<Plane>& discs, int square) const {
    return claimed<Plane>(discs.own, discs.enemy, square, size()) & discs.enemy;
  }

  // Puts a disc down and flips. It is still the same seat's turn.
  [[gnu::always_inline]] void place(Discs<Plane>& discs, int square) const {
    const Squares won = claimed<Plane>(discs.own, discs.enemy, square, size());
    discs.own |= won;
    discs.enemy -= won;
    discs.vacant -= won;
  }

  Discs<Plane> after(Discs<Plane> discs, int square) const {
    place(discs, square);
    discs.hand_over();
    return discs;
  }

  static Discs<Plane> discs_in(const Diagram& diagram) {
    return {.own = diagram.squares_with<Plane>(disc_of(diagram.seat)),
            .enemy = diagram.squares_with<Plane>(disc_of(1 - diagram.seat)),
            .vacant = diagram.squares_with<Plane>(Cell::vacant),
            .seat = diagram.seat};
  }

  Diagram diagram_of(const Discs<Plane>& discs) const {
    Diagram diagram(size(), Cell::obstacle);
    diagram.seat = static_cast<int>(discs.seat);
    diagram.fill<Plane>(discs.vacant, Cell::vacant);
    for (const int seat : {black, white}) diagram.fill<Plane>(discs.of(seat), disc_of(seat));
    return diagram;
  }

 private:
  parlor::Grid grid_;
  bool must_flip_;
};

}  // namespace reversi
