// The squares that each piece reaches, from tables that are compiled when a variant loads. A gap
// counts as a square that is always occupied.
#pragma once

#include <vector>

#include "engine/cross.hpp"
#include "engine/state.hpp"
#include "engine/step_tables.hpp"

namespace parlor::chess {

template <int Words>
class Attacks {
 public:
  using Set = Bits<Words>;

  explicit Attacks(const Variant& variant) : Attacks(variant, compile_steps(variant)) {}

  // The gaps, and the bits beyond the last square.
  Set walls() const { return walls_; }
  Set occupied(const State<Words>& state) const { return state.sides[0] | state.sides[1] | walls_; }
  Set promotion_squares(Side side) const { return promotion_squares_[side]; }
  Set double_steps(Side side) const { return double_steps_[side]; }

  // Where pawns get by going one rank ahead and -1, 0 or 1 files aside.
  Set advance(Side side, Set pawns, int aside = 0) const {
    if (aside != 0) pawns &= aside < 0 ? off_left_edge_ : off_right_edge_;
    return side == white ? pawns << (width_ + aside) : pawns >> (width_ - aside);
  }
  int advance_by(Side side, int aside = 0) const { return (forward(side) * width_) + aside; }

  // The square on which the pawn that has just run past may be taken.
  int skipped(const Status& status) const { return status.runner + advance_by(status.side); }

  Set of_pawns(Side side, Set pawns) const {
    return advance(side, pawns, -1) | advance(side, pawns, 1);
  }
  Set of_knight(int from) const { return from_[from].knight; }
  Set of_king(int from) const { return from_[from].king; }
  Set beside(int square) const { return (Set::of(square) << 1) | (Set::of(square) >> 1); }
  Set of_rook(int from, Set occupied) const { return from_[from].crosses[0].slide(occupied); }
  Set of_bishop(int from, Set occupied) const { return from_[from].crosses[1].slide(occupied); }
  // The same on an empty board.
  Set straight_lines(int from) const { return from_[from].lines[0]; }
  Set diagonal_lines(int from) const { return from_[from].lines[1]; }

  // The squares from which such pieces could attack a square next to a given one.
  struct Approaches {
    Set knights;
    Set straight;
    Set diagonal;
  };
  const Approaches& approaches(int square) const { return from_[square].approaches; }

  // The squares after `from`, up to and including `to`, on a rank, a file or a diagonal.
  Set segment(int from, int to) const {
    const int direction = directions_[(from * area_) + to];
    return table(queen_rays_[direction], from) - table(queen_rays_[direction], to);
  }

  // The squares on which a piece of any kind could capture.
  Set of_piece(Piece piece, int from, Set occupied) const {
    return reach(gaits_[piece].captures, from, occupied);
  }

  // Where it can move or capture, own pieces and gaps perhaps among them. Not for pawns.
  Set targets(Piece piece, int from, Set occupied) const {
    const Gaits& gaits = gaits_[piece];
    const Set captures = reach(gaits.captures, from, occupied);
    if (gaits.alike) return captures;
    return (captures & occupied) | (reach(gaits.moves, from, occupied) - occupied);
  }

  // Calls `visit(between)` for each way in which the piece would attack `to` on an empty board,
  // with the squares that must be empty for it.
  template <class Visit>
  void each_way(Piece piece, int from, int to, Visit visit) const {
    const Gait& gait = gaits_[piece].captures;
    if (!table(gait.span, from).has(to)) return;
    if (table(gait.leaps, from).has(to)) visit(Set{});
    const Set goal = Set::of(to);
    for (const int ray : to > from ? gait.rays_up : gait.rays_down) {
      const Set squares = table(ray, from);
      if (!squares.has(to)) continue;
      visit((to > from ? slide_up(squares, goal) : slide_down(squares, goal)) - goal);
    }
  }

  // The pieces of side `by` that attack a square, if only those on `occupied` were there.
  Set attackers(const State<Words>& state, int square, Side by, Set occupied) const {
    Set found = (of_pawns(!by, Set::of(square)) & state.groups[pawn]) |
                (of_knight(square) & state.groups[knight]) |
                (of_king(square) & state.groups[king]) |
                (of_rook(square, occupied) & state.straight_sliders()) |
                (of_bishop(square, occupied) & state.diagonal_sliders());
    state.pieces(by, fairy).for_each([&](int from) {
      if (of_piece(state.board[from], from, occupied).has(square)) found.add(from);
    });
    return found & state.sides[by] & occupied;
  }

 private:
  struct alignas(64) FromSquare {
    std::array<Cross<Words>, 2> crosses;  // straight and diagonal
    std::array<Set, 2> lines;
    Set knight;
    Set king;
    Approaches approaches;
  };

  Attacks(const Variant& variant, StepTables steps);

  Set table(int index, int from) const { return tables_[index + from]; }

  Set reach(const Gait& gait, int from, Set occupied) const {
    Set squares = table(gait.leaps, from);
    for (const int ray : gait.rays_up) squares |= slide_up(table(ray, from), occupied);
    for (const int ray : gait.rays_down) squares |= slide_down(table(ray, from), occupied);
    return squares;
  }

  int width_;
  int area_;
  Set walls_;
  Set off_left_edge_{};
  Set off_right_edge_{};
  std::array<Set, 2> promotion_squares_{};
  std::array<Set, 2> double_steps_{};
  std::vector<FromSquare> from_;
  std::vector<std::uint8_t> directions_;  // by two squares: which of the eight rays joins them
  std::array<int, 8> queen_rays_;
  std::vector<Gaits> gaits_;
  std::vector<Set> tables_;
};

template <int Words>
[[gnu::cold]] Attacks<Words>::Attacks(const Variant& variant, StepTables steps)
    : width_(variant.grid.width()),
      area_(variant.grid.area()),
      walls_(~resized<Words>(variant.squares)),
      from_(area_),
      directions_(area_ * area_),
      queen_rays_(steps.queen_rays),
      gaits_(std::move(steps.gaits)) {
  tables_.reserve(steps.tables.size());
  for (const Squares& squares : steps.tables) tables_.push_back(resized<Words>(squares));

  for (int square = 0; square < area_; ++square) {
    const int file = variant.grid.file(square);
    if (file > 0) off_left_edge_.add(square);
    if (file < width_ - 1) off_right_edge_.add(square);
    for (const Side side : {white, black}) {
      if (variant[piece_of(side, pawn)].promotion.zone.has(square))
        promotion_squares_[side].add(square);
      if (variant.double_steps[side].has(square)) double_steps_[side].add(square);
    }
    FromSquare& from = from_[square];
    from.knight = table(steps.knight_leaps, square);
    from.king = table(steps.king_leaps, square);
    for (int direction = 0; direction < 8; ++direction) {
      const Set ray = table(steps.queen_rays[direction], square);
      from.crosses[direction / 4].rays[direction % 4] = ray;
      from.lines[direction / 4] |= ray;
      for (const int to : ray) directions_[(square * area_) + to] = direction;
    }
    for (Cross<Words>& cross : from.crosses) cross.prepare();
  }
  for (FromSquare& from : from_) {
    for (const int next : from.king) {
      from.approaches.knights |= of_knight(next);
      from.approaches.straight |= straight_lines(next);
      from.approaches.diagonal |= diagonal_lines(next);
    }
  }
}

}  // namespace parlor::chess
