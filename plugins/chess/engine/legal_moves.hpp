// The legal moves of a position. No move is tried out: the lines along which enemy pieces aim at
// the king say in advance where each piece may go.
#pragma once

#include "engine/attacks.hpp"

namespace parlor::chess {

// Whether the pawn on `from` may take en passant. Two pawns leave their squares at once, which
// pins do not cover.
template <int Words>
[[gnu::noinline]] bool en_passant_is_safe(const Attacks<Words>& attacks, const State<Words>& state,
                                          int from) {
  const Side us = state.status.side;
  const int to = attacks.skipped(state.status);
  Bits<Words> occupied = attacks.occupied(state);
  for (const int square : {from, to, to - attacks.advance_by(us)}) occupied.toggle(square);
  return attacks.attackers(state, state.king_square(us), !us, occupied).empty();
}

// The pawns that may take en passant, in a state that has such a square.
template <int Words>
Bits<Words> en_passant_takers(const Attacks<Words>& attacks, const State<Words>& state) {
  const Side us = state.status.side;
  Bits<Words> takers = attacks.of_pawns(!us, Bits<Words>::of(attacks.skipped(state.status))) &
                       state.pieces(us, pawn);
  Bits<Words>(takers).for_each([&](int from) {
    if (!en_passant_is_safe(attacks, state, from)) takers.remove(from);
  });
  return takers;
}

// `Moves` is a MoveList or a MoveCounter.
template <int Words, Side us, class Moves>
class LegalMoves {
 public:
  // Adds the moves that end on `wanted`, and perhaps more. Returns whether the king is in check.
  [[gnu::noinline, gnu::flatten]] static bool list(const Variant& variant,
                                                   const Attacks<Words>& attacks,
                                                   const State<Words>& state,
                                                   Moves& __restrict moves, Bits<Words> wanted) {
    Pins pins;
    LegalMoves generator(variant, attacks, state, pins, moves, wanted);
    const Set open = generator.allowed_;
    generator.find_checks_and_pins();
    generator.add_king_moves(open);
    generator.add_free_moves();
    generator.add_pinned_moves();
    generator.add_en_passant();
    return generator.in_check_;
  }

 private:
  using Set = Bits<Words>;
  static constexpr Side them = !us;

  // The squares to which each pinned piece is bound. Left unset for the others, at no cost.
  union Pins {
    Pins() {}  // NOLINT(modernize-use-equals-default): the default would be deleted
    std::array<Set, Set::capacity> lines;
  };

  LegalMoves(const Variant& variant, const Attacks<Words>& attacks, const State<Words>& state,
             Pins& pins, Moves& moves, Set wanted)
      : variant_(variant),
        attacks_(attacks),
        state_(state),
        pins_(pins),
        moves_(moves),
        king_(state.king_square(us)),
        occupied_(attacks.occupied(state)),
        allowed_(wanted - (state.sides[us] | attacks.walls())) {}

  void find_checks_and_pins() {
    const Set enemies = state_.sides[them];
    const Set leapers = (attacks_.of_pawns(us, state_.pieces(us, king)) & state_.groups[pawn]) |
                        (attacks_.of_knight(king_) & state_.groups[knight]);
    (leapers & enemies).for_each([&](int from) { note_aim(from, Set{}); });

    const Set sliders = (attacks_.straight_lines(king_) & state_.straight_sliders()) |
                        (attacks_.diagonal_lines(king_) & state_.diagonal_sliders());
    (sliders & enemies).for_each([&](int from) {
      note_aim(from, attacks_.segment(king_, from) - Set::of(from));
    });

    state_.pieces(them, fairy).for_each([&](int from) {
      attacks_.each_way(state_.board[from], from, king_,
                        [&](Set between) { note_aim(from, between); });
    });
  }

  // An enemy aims at the king over the squares `between`. With nothing there it checks, and a lone
  // piece of ours is pinned. Either is answered by taking it or by standing between. Riders can
  // check or pin along several lines that cross, so the answers are intersected.
  void note_aim(int from, Set between) {
    const Set blockers = between & occupied_;
    const Set answers = between | Set::of(from);
    if (blockers.empty()) {
      in_check_ = true;
      allowed_ &= answers;
    } else if (const int first = blockers.first();
               blockers == (Set::of(first) & state_.sides[us])) {
      pins_.lines[first] = pinned_.has(first) ? pins_.lines[first] & answers : answers;
      pinned_ |= blockers;
    }
  }

  // Of the squares next to the king, all that the enemy attacks, also through the king.
  Set danger() const {
    const Set enemies = state_.sides[them];
    const Set occupied = occupied_ - state_.pieces(us, king);
    const auto& near = attacks_.approaches(king_);
    Set squares = attacks_.of_pawns(them, state_.pieces(them, pawn)) |
                  attacks_.of_king(state_.king_square(them));
    (state_.pieces(them, knight) & near.knights).for_each([&](int from) {
      squares |= attacks_.of_knight(from);
    });
    (enemies & state_.straight_sliders() & near.straight).for_each([&](int from) {
      squares |= attacks_.of_rook(from, occupied);
    });
    (enemies & state_.diagonal_sliders() & near.diagonal).for_each([&](int from) {
      squares |= attacks_.of_bishop(from, occupied);
    });
    state_.pieces(them, fairy).for_each([&](int from) {
      squares |= attacks_.of_piece(state_.board[from], from, occupied);
    });
    return squares;
  }

  void add_king_moves(Set open) {
    const Set steps = attacks_.of_king(king_) & open;
    if (steps.empty() && !variant_.castling.anywhere) return;
    const Set unsafe = danger();
    add(king_, steps - unsafe);
    // From its usual square, a king starts to castle with a step along the rank.
    if (in_check_ || ((steps & attacks_.beside(king_)).empty() && !variant_.castling.anywhere))
      return;
    (state_.castlers & state_.sides[us]).for_each([&](int partner) {
      add_castling(partner, unsafe);
    });
  }

  void add_castling(int partner, Set unsafe) {
    const Set others = occupied_ - Set::of(king_) - Set::of(partner);
    if ((attacks_.segment(king_, partner) & others).any()) return;
    const int to = variant_.castle_target(king_, partner);
    const Set path = attacks_.segment(king_, to);
    const int beside = variant_.rook_target(king_, partner);
    if (((path | attacks_.segment(partner, beside)) & others).any()) return;
    if (((path - Set::of(to)) & unsafe).any()) return;
    for (const int square : path - attacks_.of_king(king_) - Set::of(to)) {
      if (attacks_.attackers(state_, square, them, occupied_).any()) return;
    }
    // The rook may have been all that shielded the king's new square.
    if (attacks_.attackers(state_, to, them, others | Set::of(beside)).any()) return;
    moves_.add(make_move(king_, partner, Action::castle));
  }

  void add_free_moves() {
    const Set free = state_.sides[us] - pinned_;
    add_pawn_moves(free & state_.groups[pawn], allowed_);
    (free & state_.groups[knight]).for_each([&](int from) {
      add(from, attacks_.of_knight(from) & allowed_);
    });
    (free & state_.diagonal_sliders()).for_each([&](int from) {
      add(from, attacks_.of_bishop(from, occupied_) & allowed_);
    });
    (free & state_.straight_sliders()).for_each([&](int from) {
      add(from, attacks_.of_rook(from, occupied_) & allowed_);
    });
    (free & state_.groups[fairy]).for_each([&](int from) {
      add(from, attacks_.targets(state_.board[from], from, occupied_) & allowed_);
    });
  }

  void add_pinned_moves() {
    pinned_.for_each([&](int from) {
      const Set allowed = allowed_ & pins_.lines[from];
      if (state_.groups[pawn].has(from)) {
        add_pawn_moves(Set::of(from), allowed);
      } else {
        add(from, attacks_.targets(state_.board[from], from, occupied_) & allowed);
      }
    });
  }

  void add_pawn_moves(Set pawns, Set allowed) {
    if (pawns.empty()) return;
    const Set prey = state_.sides[them] & allowed;
    const Set first_step = attacks_.advance(us, pawns & attacks_.double_steps(us)) - occupied_;
    const Set once = (attacks_.advance(us, pawns) - occupied_) & allowed;
    const Set twice = (attacks_.advance(us, first_step) - occupied_) & allowed;
    const Set left = attacks_.advance(us, pawns, -1) & prey;
    const Set right = attacks_.advance(us, pawns, 1) & prey;

    const int ahead = attacks_.advance_by(us);
    const Set last = attacks_.promotion_squares(us);
    add_arrivals(once - last, ahead, Action::plain);
    add_arrivals(twice - last, 2 * ahead, Action::double_step);
    add_arrivals(left - last, ahead - 1, Action::plain);
    add_arrivals(right - last, ahead + 1, Action::plain);
    if (((once | twice | left | right) & last).empty()) return;
    for (const Kind kind : variant_[piece_of(us, pawn)].promotion.choices) {
      add_arrivals(once & last, ahead, Action::promote, kind);
      add_arrivals(twice & last, 2 * ahead, Action::promote, kind);
      add_arrivals(left & last, ahead - 1, Action::promote, kind);
      add_arrivals(right & last, ahead + 1, Action::promote, kind);
    }
  }

  void add_en_passant() {
    if (state_.status.runner == no_square) return;
    const int to = attacks_.skipped(state_.status);
    moves_.add_each(en_passant_takers(attacks_, state_),
                    [to](int from) { return make_move(from, to, Action::en_passant); });
  }

  void add(int from, Set targets) { moves_.add_series(targets, make_move(from, 0)); }

  // Adds the moves that go `distance` squares to each target.
  void add_arrivals(Set targets, int distance, Action action, Kind kind = no_kind) {
    const Move base = make_move(0, 0, action, kind) - (distance * make_move(1, 0));
    moves_.add_series(targets, base, make_move(1, 1));
  }

  const Variant& variant_;
  const Attacks<Words>& attacks_;
  const State<Words>& state_;
  Pins& pins_;
  Moves& moves_;
  const int king_;
  const Set occupied_;
  Set allowed_;  // where any piece but the king may end its move
  Set pinned_{};
  bool in_check_ = false;
};

}  // namespace parlor::chess
