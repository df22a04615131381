// The legal moves, found the plain way: make each candidate, and look at what it leaves. Every
// faster generator is tested against this one.
#pragma once

#include "laws/candidates.hpp"
#include "laws/stock.hpp"

namespace parlor::chess {

// The rule that a candidate breaks.
enum class Breach : std::uint8_t {
  none,
  castles_through_check,
  destroys_royal,
  exposes_royal,
  flees,
  gives_check,
  drop_checks,
  drop_mates,
};

template <class Eyes>
bool has_legal_move(const Eyes& eyes, const typename Eyes::Board& board);

// Whether a king in check goes anywhere but onto its only checker.
template <class Eyes>
bool flees(const Eyes& eyes, const typename Eyes::Board& board, Move move) {
  const Side us = board.status.side;
  if (!has_origin(move) || !royals(eyes, board, us).has(origin(move))) return false;
  const auto hunters = checkers(eyes, board, origin(move), us, eyes.occupied(board));
  return hunters.any() && hunters != Eyes::Set::of(target(move));
}

template <class Eyes>
[[gnu::noinline]] Breach breach(const Eyes& eyes, const typename Eyes::Board& board, Move move) {
  using Set = typename Eyes::Set;
  const Variant& variant = eyes.variant();
  const Side us = board.status.side;
  const Action action = action_of(move);
  if (action == Action::castle && unsafe_castling_square(eyes, board, move) != no_square) {
    return Breach::castles_through_check;
  }
  if (variant.fleeing_forbidden && flees(eyes, board, move)) return Breach::flees;

  typename Eyes::Board after = board;
  make(eyes, after, move);
  // A piece that was royal before the move must outlive it too.
  Set guarded = royals(eyes, board, us);
  if (has_origin(move) && guarded.has(origin(move))) {
    guarded = (guarded - Set::of(origin(move))) | Set::of(variant.landing(move));
  }
  if ((guarded - eyes.army(after, us)).any()) return Breach::destroys_royal;
  // A blast that ends the game need not answer a check.
  if ((royals(eyes, board, !us) - eyes.army(after, !us)).any() && has_run_out(eyes, after, !us)) {
    return Breach::none;
  }
  if (checked(eyes, after, us, guarded | royals(eyes, after, us)).any()) {
    return Breach::exposes_royal;
  }

  const bool drops = action == Action::drop;
  const bool may_mate = !drops || variant[piece_of(us, new_kind(move))].dropping.may_mate;
  const bool may_check = !variant.checks_forbidden && (!drops || variant.hands.may_check);
  if ((may_mate && may_check) || !in_check(eyes, after, !us)) return Breach::none;
  if (!may_check) return variant.checks_forbidden ? Breach::gives_check : Breach::drop_checks;
  return has_legal_move(eyes, after) ? Breach::none : Breach::drop_mates;
}

// Where the wall that ends a turn may go. It is placed before a capture explodes.
template <class Eyes>
typename Eyes::Set wall_places(const Eyes& eyes, const typename Eyes::Board& board, Move move) {
  using Set = typename Eyes::Set;
  const Variant& variant = eyes.variant();
  const int from = origin(move);
  const int to = variant.landing(move);
  const Action action = action_of(move);
  const Set left = has_origin(move) ? Set::of(from) : Set{};
  Set occupied = eyes.occupied(board) - left;
  if (action == Action::en_passant) occupied.remove(board.status.runner);
  if (action == Action::castle) {
    occupied.remove(target(move));
    occupied.add(variant.rook_target(from, target(move)));
  }
  occupied.add(to);
  const Set places = eyes.set(variant.wall_squares[board.status.side]) - occupied;
  if (variant.walling == Walling::origin) return places & left;
  if (variant.walling != Walling::arrow) return places;
  const Piece archer =
      action == Action::drop ? piece_of(board.status.side, new_kind(move)) : board.board[from];
  return places & eyes.reach(board, archer, to, occupied, Purpose::move);
}

// `Moves` is a MoveList or a MoveCounter.
template <class Eyes, class Moves>
class PlainMoves {
 public:
  using Board = typename Eyes::Board;
  using Set = typename Eyes::Set;

  PlainMoves(const Eyes& eyes, const Board& board, Moves& moves)
      : eyes_(eyes),
        variant_(eyes.variant()),
        board_(board),
        moves_(moves),
        us_(board.status.side),
        candidates_(eyes, board) {}

  [[gnu::noinline]] void list() {
    const auto offer = [this](const Set& targets, Move base) { try_each(targets, base); };
    const Set army = eyes_.army(board_, us_);
    if (variant_.hands.must_drop) {
      candidates_.drops(~Set{}, offer);
      if (!moves_.empty()) return;
    }
    army.for_each([&](int from) {
      candidates_.forms(from, candidates_.captures(from), Action::plain, offer);
    });
    candidates_.en_passant(offer);
    if (variant_.captures_forced && !moves_.empty()) return;

    army.for_each([&](int from) {
      const Set steps = candidates_.steps(from);
      candidates_.forms(from, steps, Action::plain, offer);
      candidates_.forms(from, candidates_.first_steps(from, steps), Action::double_step, offer);
    });
    candidates_.castlings(offer);
    if (!variant_.hands.must_drop) candidates_.drops(~Set{}, offer);
    if (variant_.passing == Passing::always ||
        (variant_.passing == Passing::when_stuck && moves_.empty())) {
      candidates_.pass(offer);
    }
  }

 private:
  [[gnu::always_inline]] void try_each(const Set& targets, Move base) {
    if (targets.any()) try_some(targets, base);
  }

  [[gnu::noinline]] void try_some(const Set& targets, Move base) {
    const bool has_walls = variant_.walling != Walling::none;
    if (!variant_.has_royalty && !has_walls && !variant_.hands.gating) {
      moves_.add_series(targets, base);
      return;
    }
    targets.for_each([&](int to) {
      const Move move = base + to;
      if (has_walls) {
        try_walls(move);
      } else if (is_legal(move)) {
        moves_.add(move);
        if (variant_.hands.gating) add_gatings(move);
      }
    });
  }

  bool is_legal(Move move) const {
    return !variant_.has_royalty || breach(eyes_, board_, move) == Breach::none;
  }

  void try_walls(Move move) {
    const Set places = wall_places(eyes_, board_, move);
    if (!variant_.has_royalty) {
      moves_.add_series(places, move, with_wall(0, 1));
      return;
    }
    places.for_each([&](int square) {
      if (is_legal(with_wall(move, square))) moves_.add(with_wall(move, square));
    });
  }

  // The move itself is legal, so a gated piece can only add to what the enemy must face.
  void add_gatings(Move move) {
    const Action action = action_of(move);
    if (!has_origin(move) || action == Action::promote || action == Action::demote) return;
    const int from = origin(move);
    Set gates = Set::of(from);
    if (action == Action::castle) {
      gates.add(target(move));
      gates -= Set::of(variant_.landing(move)) | Set::of(variant_.rook_target(from, target(move)));
    }
    (gates & board_.gates).for_each([&](int gate) {
      for (const Kind kind : variant_.hands.kinds) {
        const Piece piece = piece_of(us_, kind);
        if (board_.hands[piece] == 0 || !variant_[piece].dropping.squares.has(gate)) continue;
        const Move gating = with_gate(move, kind, gate != from);
        if (is_legal(gating)) moves_.add(gating);
      }
    });
  }

  const Eyes& eyes_;
  const Variant& variant_;
  const Board& board_;
  Moves& moves_;
  Side us_;
  Candidates<Eyes> candidates_;
};

template <class Eyes>
bool has_legal_move(const Eyes& eyes, const typename Eyes::Board& board) {
  MoveCounter counter;
  PlainMoves<Eyes, MoveCounter>(eyes, board, counter).list();
  return !counter.empty();
}

}  // namespace parlor::chess
