// Judges a position on a board of any size, by features whose weights change as the board fills.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>

#include "reversi/board.hpp"
#include "reversi/weights.hpp"

namespace reversi {

template <class Plane>
class Evaluation {
 public:
  using Squares = typename Plane::Squares;

  // Obstacles shelter their neighbours as the rim does, and so make edges and corners too.
  Evaluation(const Board<Plane>& board, const Discs<Plane>& start, Goal goal)
      : weights_(goal == Goal::most ? &most_by_phase : &fewest_by_phase),
        corner_sign_(goal == Goal::most ? 1 : -1),
        size_((board.grid().width() + board.grid().height()) / 2) {
    const Squares open = start.own | start.enemy | start.vacant;
    sheltered_ = {open - enclosed<1, 0>(open), open - enclosed<0, 1>(open),
                  open - enclosed<1, 1>(open), open - enclosed<1, -1>(open)};
    if constexpr (Board<Plane>::can_wrap) {
      // A board that wraps has no rim.
      for (int line = 0; line < 4 && board.wraps(); ++line) {
        const parlor::Coordinates step = parlor::line_steps[line];
        sheltered_[line] = open - (torus::moved(open, step, board.grid()) &
                                   torus::moved(open, -step, board.grid()));
      }
    }
    edges_ = sheltered_[0] | sheltered_[1];
    corners_ = sheltered_[0] & sheltered_[1] & sheltered_[2] & sheltered_[3];
    x_squares_ = Plane::grown(corners_) - edges_;
    ring_ = (Plane::grown(edges_) & open) - edges_;
    const parlor::Grid& grid = board.grid();
    for (const int square : grid.squares()) {
      quarter_of_[square] =
          (2 * grid.file(square) / grid.width()) + (2 * (2 * grid.rank(square) / grid.height()));
      quarters_[quarter_of_[square]].add(square);
    }
    open_ = open;
    open_count_ = open.count();
  }

  // For the seat to move.
  int value(const Board<Plane>& board, const Discs<Plane>& discs) const {
    const Features found = features(board, discs);
    const Features& weights =
        weights_at(*weights_, open_count_ - discs.vacant.count(), open_count_);
    int sum = 0;
    for (int feature = 0; feature < feature_count; ++feature)
      sum += found[feature] * weights[feature];
    // A lead of so many moves or discs says less on a larger board.
    return std::clamp(std::is_same_v<Plane, Small> ? sum / 8 : sum / size_, -20'000, 20'000);
  }

  // Leaving few replies is the best quick guess at a move. At the very end it is to get the last
  // move in a quarter of the board, and so to go where an odd number of squares is empty.
  int promise(const Board<Plane>& board, const Discs<Plane>& discs, int square) const {
    const int left = discs.vacant.count();
    const int for_parity =
        left > 14 ? 0 : 16 * ((quarters_[quarter_of_[square]] & discs.vacant).count() % 2);
    if (left <= 5)
      return corner_sign_ *
             (for_parity + (corners_.has(square) ? 4 : 0) - (x_squares_.has(square) ? 2 : 0));
    // On a huge board, to list the replies to each move would take nine tenths of a search.
    if constexpr (Squares::capacity > 256) {
      const Squares near = Plane::grown(Squares::of(square)) & discs.vacant;
      const int for_corners = corners_.has(square) ? 120 : (near & corners_).any() ? -100 : 0;
      return (corner_sign_ * (for_corners + for_parity)) - (16 * near.count());
    }
    const Discs<Plane> next = board.after(discs, square);
    const Squares replies = board.moves(next);
    const bool is_x_square =
        x_squares_.has(square) && Plane::grown(corners_ & next.vacant).has(square);
    const int for_corners = (corners_.has(square) ? 120 : 0) - (is_x_square ? 100 : 0) -
                            (60 * (replies & corners_).count());
    return (corner_sign_ * (for_corners + for_parity)) - (30 * replies.count()) -
           (8 * (Plane::grown(next.enemy) & next.vacant).count());
  }

  [[gnu::always_inline]] Features features(const Board<Plane>& board,
                                           const Discs<Plane>& discs) const {
    const auto lead = [&](const Squares& where) {
      return (discs.own & where).count() - (discs.enemy & where).count();
    };
    const Squares moves = board.moves(discs);
    const Squares replies = board.replies(discs);
    const Squares risky = Plane::grown(corners_ & discs.vacant);
    const Squares frontier = Plane::grown(discs.vacant);
    const Squares open_edges = edges_ & discs.vacant;
    const Squares left_or_right = Plane::template beside<1, 0>(open_edges);
    const Squares loose_ends = edges_ & (left_or_right | Plane::template beside<0, 1>(open_edges));
    const auto openings = [&](const Squares& rival) {
      return (Plane::grown(rival) & discs.vacant).count();
    };

    Features found{};
    found[tempo] = 1;
    found[last_move] = discs.vacant.count() % 2;
    found[mobility] = moves.count() - replies.count();
    found[safe_moves] = choice((moves - risky).count());
    found[safe_replies] = choice((replies - risky).count());
    found[corner_moves] = (moves & corners_).count();
    found[corner_replies] = (replies & corners_).count();
    found[potential_mobility] = openings(discs.enemy) - openings(discs.own);
    found[all_discs] = discs.own.count() - discs.enemy.count();
    found[frontier_discs] = lead(frontier);
    found[corner_discs] = lead(corners_);
    found[x_discs] = lead(risky - edges_);
    found[c_discs] = lead(risky & edges_);
    found[edge_discs] = lead(edges_);
    found[loose_edge_discs] = lead(loose_ends);
    found[ring_discs] = lead(ring_);
    found[stable_discs] = stable(discs.own).count() - stable(discs.enemy).count();
    return found;
  }

  // The discs that can never flip, since on each line they have a wall or such a disc beside them.
  Squares stable(const Squares& discs) const { return stable(discs, corners_, sheltered_); }

  // The same, but a line that has no empty square shelters its discs too. For a board without wrap.
  Squares all_stable(const Squares& discs, const Squares& vacant) const {
    const std::array shelters{sheltered_[0] | ~lines_through<1, 0>(vacant),
                              sheltered_[1] | ~lines_through<0, 1>(vacant),
                              sheltered_[2] | ~lines_through<1, 1>(vacant),
                              sheltered_[3] | ~lines_through<1, -1>(vacant)};
    return stable(discs, shelters[0] & shelters[1] & shelters[2] & shelters[3], shelters);
  }

  // All but the obstacles of the variant.
  const Squares& open() const { return open_; }

 private:
  static Squares stable(const Squares& discs, const Squares& seeds,
                        const std::array<Squares, 4>& shelters) {
    Squares found = discs & seeds;
    for (Squares before; found != before;) {
      before = found;
      found = discs & (shelters[0] | Plane::template beside<1, 0>(before)) &
              (shelters[1] | Plane::template beside<0, 1>(before)) &
              (shelters[2] | Plane::template beside<1, 1>(before)) &
              (shelters[3] | Plane::template beside<1, -1>(before));
    }
    return found;
  }

  // The whole lines of one direction on which these squares lie, on a plane of up to 12 squares a
  // side.
  template <int Files, int Ranks>
  static Squares lines_through(Squares squares) {
    static_assert(Plane::stride <= 12);
    squares |= Plane::template beside<Files, Ranks>(squares);
    squares |= Plane::template beside<2 * Files, 2 * Ranks>(squares);
    squares |= Plane::template beside<4 * Files, 4 * Ranks>(squares);
    if constexpr (Plane::stride > 8)
      squares |= Plane::template beside<4 * Files, 4 * Ranks>(squares);
    return squares;
  }

  // The squares that have one of these on both sides along a line.
  template <int Files, int Ranks>
  static Squares enclosed(const Squares& squares) {
    const Squares on_one_side = Plane::template shifted<Files, Ranks>(squares);
    return on_one_side & Plane::template shifted<-Files, -Ranks>(squares);
  }

  // Each further move adds less than the one before.
  static int choice(int moves) {
    constexpr std::array<std::int8_t, 10> worth{0, 6, 10, 13, 15, 17, 19, 20, 21, 22};
    return moves < std::ssize(worth) ? worth[moves] : moves + 13;
  }

  std::array<Squares, 4> sheltered_;  // for each line, the squares that no run along it can hold
  std::array<Squares, 4> quarters_{};
  std::array<std::uint8_t, Squares::capacity> quarter_of_{};
  Squares open_;
  Squares edges_;
  Squares corners_;
  Squares x_squares_;  // diagonally beside a corner
  Squares ring_;       // next to an edge
  const PhaseWeights* weights_;
  int corner_sign_;  // whether corners are sought or shunned
  int size_;
  int open_count_;
};

}  // namespace reversi
