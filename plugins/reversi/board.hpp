// The discs on the board, and what a move does to them.
#pragma once

#include <cstdint>
#include <parlor/plane.hpp>
#include <utility>

#include "reversi/flanks.hpp"
#include "reversi/torus.hpp"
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
      : grid_(variant.start.grid(Plane::stride)),
        side_(variant.start.longer_side()),
        must_flip_(variant.must_flip),
        has_free_moves_(!variant.must_flip || variant.opens_freely),
        wraps_(variant.wraps) {
    if (!variant.opens_freely) return;
    for (const parlor::Coordinates at : variant.start.middle()) middle_.add(grid_.square(at));
    beyond_opening_ = variant.start.squares_with<Plane>(Cell::vacant) - middle_;
  }

  // The other planes pay nothing for this rule.
  static constexpr bool can_wrap = std::is_same_v<Plane, Huge>;

  const parlor::Grid& grid() const { return grid_; }
  bool wraps() const { return can_wrap && wraps_; }

  // Where the seat to move may put a disc, and where its opponent could.
  [[gnu::always_inline]] Squares moves(const Discs<Plane>& discs) const {
    return moves_of(discs.own, discs.enemy, discs.vacant);
  }
  [[gnu::always_inline]] Squares replies(const Discs<Plane>& discs) const {
    return moves_of(discs.enemy, discs.own, discs.vacant);
  }

  // The squares that a free opening has yet to fill. It is over once one beyond them is filled.
  // Looking at the discs instead would slow the usual rules, which load them straight into vectors.
  [[gnu::always_inline]] Squares opening_moves(const Squares& vacant) const {
    return (beyond_opening_ - vacant).empty() ? middle_ & vacant : Squares{};
  }

  // The discs that turn over when the seat to move takes that square.
  Squares flips(const Discs<Plane>& discs, int square) const {
    return claims(discs, square) & discs.enemy;
  }

  // Puts a disc down and flips. It is still the same seat's turn.
  [[gnu::always_inline]] void place(Discs<Plane>& discs, int square) const {
    const Squares won = claims(discs, square);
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

  Discs<Plane> parse(std::string_view position) const {
    const Discs<Plane> discs = discs_in(Diagram::parse(position, grid_.width(), grid_.height()));
    const bool is_opening = ((discs.own | discs.enemy) & beyond_opening_).empty();
    if (is_opening && opening_moves(discs.vacant) != (middle_ & discs.vacant))
      throw parlor::Refusal("during a free opening, a position cannot add obstacles");
    return discs;
  }

  Diagram diagram_of(const Discs<Plane>& discs) const {
    Diagram diagram(grid_.width(), grid_.height(), Cell::obstacle);
    diagram.seat = static_cast<int>(discs.seat);
    diagram.fill<Plane>(discs.vacant, Cell::vacant);
    for (const int seat : {black, white}) diagram.fill<Plane>(discs.of(seat), disc_of(seat));
    return diagram;
  }

 private:
  [[gnu::always_inline]] Squares moves_of(const Squares& own, const Squares& enemy,
                                          const Squares& vacant) const {
    if (has_free_moves_) [[unlikely]] {
      if (const Squares opening = opening_moves(vacant); opening.any()) return opening;
      if (!must_flip_) return vacant;
    }
    if constexpr (can_wrap) {
      if (wraps_) return torus::flanking(own, enemy, grid_) & vacant;
    }
    return flanking<Plane>(own, enemy, side_) & vacant;
  }

  [[gnu::always_inline]] Squares claims(const Discs<Plane>& discs, int square) const {
    if constexpr (can_wrap) {
      if (wraps_) return torus::claimed(discs.own, discs.enemy, square, grid_);
    }
    return claimed<Plane>(discs.own, discs.enemy, square, side_);
  }

  parlor::Grid grid_;
  int side_;  // the kernels take a rectangle for a square whose other squares are obstacles
  bool must_flip_;
  bool has_free_moves_;  // one test for both rules that allow a move without a flip
  bool wraps_;
  Squares middle_;  // both are empty unless the opening is free
  Squares beyond_opening_;
};

}  // namespace reversi
