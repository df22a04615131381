// Judges a position on a board of any size, from features that are weighted by the game's phase.
#pragma once

#include <algorithm>
#include <array>

#include "reversi/board.hpp"

namespace reversi {

template <class Plane>
class Evaluation {
 public:
  using Squares = typename Plane::Squares;

  explicit Evaluation(const Board<Plane>& board) {
    const Squares all = Plane::squares_of(board.grid());
    corners_ = all;
    edges_ = all - (Plane::template shifted<1, 1>(all) & Plane::template shifted<-1, -1>(all));
    corners_ -= (Plane::template shifted<1, 0>(all) & Plane::template shifted<-1, 0>(all));
    corners_ -= (Plane::template shifted<0, 1>(all) & Plane::template shifted<0, -1>(all));
  }

  // For the seat to move.
  int value(const Board<Plane>& board, const Discs<Plane>& discs) const {
    const auto lead = [&](const Squares& where) {
      return (discs.own & where).count() - (discs.enemy & where).count();
    };
    const Squares risky = Plane::grown(corners_ & discs.vacant);
    return (20 * (board.moves(discs).count() - board.replies(discs).count())) +
           (200 * lead(corners_)) - (100 * lead(risky - edges_)) - (30 * lead(risky & edges_)) -
           (10 * lead(Plane::grown(discs.vacant)));
  }

  int promise(const Board<Plane>& board, const Discs<Plane>& discs, int square) const {
    return (corners_.has(square) ? 200 : 0) -
           (20 * board.moves(board.after(discs, square)).count());
  }

 private:
  Squares corners_;
  Squares edges_;
};

}  // namespace reversi
