// What a move promises, so that a search tries the best captures first and skips the losing ones.
#pragma once

#include "engine/evaluation.hpp"

namespace parlor::chess {

// What the side `us` wins on a square by going on to capture a piece of that worth there, when
// each side takes with its cheapest piece and may stop. It ignores pins.
template <int Words>
int exchange_gain(const Attacks<Words>& attacks, const Evaluation<Words>& evaluation,
                  const State<Words>& state, int square, Side us, int prize, Bits<Words> occupied) {
  constexpr int kings_ransom = 100'000;
  int from = no_square;
  int cheapest = kings_ransom + 1;
  attacks.attackers(state, square, us, occupied).for_each([&](int candidate) {
    const Piece piece = state.board[candidate];
    const int worth = kind_of(piece) == king ? kings_ransom : evaluation.worth(piece);
    if (worth < cheapest) {
      cheapest = worth;
      from = candidate;
    }
  });
  if (from == no_square) return 0;
  occupied.remove(from);
  return std::max(
      0, prize - exchange_gain(attacks, evaluation, state, square, !us, cheapest, occupied));
}

// A check is worth a try, and so is a step away from a pawn's attack. One into it seldom is.
template <int Words>
int quiet_promise(const Attacks<Words>& attacks, const State<Words>& state, int from, int to) {
  const Side us = state.status.side;
  const int king_square = state.king_square(!us);
  const Bits<Words> guarded = attacks.of_pawns(!us, state.pieces(!us, pawn));
  if (state.groups[pawn].has(from))
    return (attacks.of_pawns(us, Bits<Words>::of(to)) & (state.sides[!us] - state.groups[pawn]))
                   .any()
               ? 30
               : 0;
  if (guarded.has(to)) return -200;
  bool checks = state.groups[knight].has(from) && attacks.of_knight(king_square).has(to);
  if ((state.straight_sliders().has(from) && attacks.straight_lines(king_square).has(to)) ||
      (state.diagonal_sliders().has(from) && attacks.diagonal_lines(king_square).has(to)))
    checks = (attacks.segment(king_square, to) & attacks.occupied(state)).empty();
  return (checks ? 50 : 0) + (guarded.has(from) ? 100 : 0);
}

template <int Words>
[[gnu::noinline]] MoveTraits forcing_traits(const Variant& variant, const Attacks<Words>& attacks,
                                            const Evaluation<Words>& evaluation,
                                            const State<Words>& state, Move move) {
  const Side us = state.status.side;
  const Action action = action_of(move);
  const int to = target(move);
  const auto worth = [&](Kind kind) { return evaluation.worth(piece_of(us, kind)); };
  const int mover = evaluation.worth(state.board[origin(move)]);
  int stake = mover;
  int gain = action == Action::en_passant ? worth(pawn) : evaluation.worth(state.board[to]);
  if (action == Action::promote) {
    stake = worth(new_kind(move));
    gain += stake - mover;
    for (const Kind other : variant[piece_of(us, pawn)].promotion.choices) {
      if (worth(other) > stake) return {.forcing = true, .promise = stake - worth(other)};
    }
  }
  // A bishop for a knight is an even trade.
  constexpr int even = 50;
  if (stake > gain + even) {
    const Bits<Words> occupied = attacks.occupied(state) - Bits<Words>::of(origin(move));
    const int net = gain - exchange_gain(attacks, evaluation, state, to, !us, stake, occupied);
    if (net < -even) return {.forcing = true, .promise = net};
  }
  return {.forcing = true, .promise = std::max(1, gain - (mover / 32))};
}

template <int Words>
MoveTraits move_traits(const Variant& variant, const Attacks<Words>& attacks,
                       const Evaluation<Words>& evaluation, const State<Words>& state, Move move) {
  const Action action = action_of(move);
  if (is_outcome(move)) return {};
  if (state.sides[!state.status.side].has(target(move)) || action == Action::en_passant ||
      action == Action::promote)
    return forcing_traits(variant, attacks, evaluation, state, move);
  return {.promise = quiet_promise(attacks, state, origin(move), target(move))};
}

}  // namespace parlor::chess
