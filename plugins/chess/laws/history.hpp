// The endings that stop a game which could go on: passes, repetition, perpetual check and chase,
// quiet moves, a count that runs out, and a position that nobody can win.
#pragma once

#include "laws/tallies.hpp"

namespace parlor::chess {

// Whether an attack wins something: the prey is worth clearly more, or has no defender. Kings and
// pawns may chase, a pawn is fair game until it gains its full moves, and like attacks like as an
// offer to trade.
template <class Eyes>
bool is_chase(const Eyes& eyes, const typename Eyes::Board& board, int hunter, int prey) {
  const Variant& variant = eyes.variant();
  const Piece attacker = board.board[hunter];
  const Piece victim = board.board[prey];
  const auto is_young = [&](const Stride& stride) { return !stride.origins.has(prey); };
  if (kind_of(attacker) == pawn || variant[attacker].may_be_royal() ||
      variant[victim].may_be_royal() ||
      (kind_of(victim) == pawn && std::ranges::any_of(variant[victim].strides, is_young))) {
    return false;
  }
  typename Eyes::Board trial = board;
  const auto can_take = [&](Side side, int from, int to) {
    trial.status.side = side;
    return breach(eyes, trial, make_move(from, to)) == Breach::none;
  };
  const auto occupied = eyes.occupied(board);
  if (kind_of(attacker) == kind_of(victim) &&
      eyes.reach(board, victim, prey, occupied, Purpose::capture).has(hunter) &&
      can_take(side_of(victim), prey, hunter)) {
    return false;
  }
  if (!can_take(side_of(attacker), hunter, prey)) return false;
  if (2 * variant.pieces[victim].worth >= 3 * variant.pieces[attacker].worth) return true;
  make(eyes, trial, make_move(hunter, prey));
  bool defended = false;
  eyes.attackers(trial, prey, side_of(victim), eyes.occupied(trial)).for_each([&](int defender) {
    defended |= can_take(side_of(victim), defender, prey);
  });
  return !defended;
}

// Notes which pieces the last move has begun to threaten, and for how many moves running.
template <class Eyes>
[[gnu::noinline]] void tally_chase(const Eyes& eyes, typename Eyes::Board& board) {
  using Set = typename Eyes::Set;
  Tallies& tallies = board.tallies;
  const Side mover = !board.status.side;
  const int from = tallies.last_origin;
  const int to = tallies.last_target;
  if (board.status.quiet_plies == 0 || !board.holds(to, mover) || board.board[from] != no_piece) {
    tallies.chases = {};
    return;
  }
  for (Tallies::Chase& chase : tallies.chases[!mover]) {
    if (chase.square == from) chase.square = to;
  }
  const Set occupied = eyes.occupied(board);
  const Set before = occupied ^ Set::of(from) ^ Set::of(to);
  Set chased;
  eyes.army(board, mover).for_each([&](int hunter) {
    const Piece piece = board.board[hunter];
    const Set now = eyes.reach(board, piece, hunter, occupied, Purpose::capture);
    if ((now & eyes.army(board, !mover)).empty()) return;
    const Set then =
        eyes.reach(board, piece, hunter == to ? from : hunter, before, Purpose::capture);
    ((now - then) & eyes.army(board, !mover)).for_each([&](int prey) {
      if (is_chase(eyes, board, hunter, prey)) chased.add(prey);
    });
  });
  for (Tallies::Chase& chase : tallies.chases[mover]) {
    if (chase.moves == 0) continue;
    chase.moves = chased.has(chase.square) ? std::min(chase.moves + 1, UINT8_MAX) : 0;
    chased.remove(chase.square);
  }
  for (Tallies::Chase& chase : tallies.chases[mover]) {
    if (chase.moves > 0 || chased.empty()) continue;
    chase = {static_cast<std::uint8_t>(chased.first()), 1};
    chased.remove(chase.square);
  }
}

// Two bare kings, or beside them a lone knight or bishops of one colour where only mate wins.
template <class Eyes>
bool is_dead(const Eyes& eyes, const typename Eyes::Board& board) {
  const Variant& variant = eyes.variant();
  if (variant.dead_with == DeadWith::nothing || board.power_ups.squares().any()) return false;
  const auto pieces = eyes.army(board, white) | eyes.army(board, black);
  int knights = 0;
  std::array<int, 2> bishops{};
  std::array<int, 2> kings{};
  for (const int square : pieces) {
    const Piece piece = board.board[square];
    const Kind model = variant.pieces[piece].moves_like;
    if (model != king && model != knight && model != bishop) return false;
    if (variant[piece].may_be_royal() != (model == king) || variant[piece].promotion.zone.any()) {
      return false;
    }
    ++(model == king     ? kings[side_of(piece)]
       : model == knight ? knights
                         : bishops[variant.dark_squares.has(square) ? 1 : 0]);
  }
  const int minors = knights + bishops[0] + bishops[1];
  if (kings != std::array{1, 1}) return false;
  if (variant.dead_with == DeadWith::bare_kings) return minors == 0;
  return knights > 0 ? minors == 1 : bishops[0] == 0 || bishops[1] == 0;
}

// Whether a side has checked, or chased one piece, with each of its last `moves` moves.
inline bool has_hounded(const Tallies& tallies, Condition how, Side side, int moves) {
  if (how == Condition::perpetual_check) return tallies.checks_in_a_row[side] >= moves;
  return std::ranges::any_of(tallies.chases[side],
                             [moves](const Tallies::Chase& chase) { return chase.moves >= moves; });
}

inline bool has_been_quiet(const Status& status, const Tallies& tallies, const Ending& ending) {
  const int checks = std::max(tallies.quiet_checks[white], tallies.quiet_checks[black]);
  const int excess = ending.most_checks > 0 ? std::max(0, checks - ending.most_checks) : 0;
  return status.quiet_plies >= 2 * (ending.number + excess);
}

// `repeats` is how often the position has stood before, and `plies` how long ago it first did.
template <class Eyes>
Verdict judge_history(const Eyes& eyes, const typename Eyes::Board& board, int repeats, int plies) {
  const Variant& variant = eyes.variant();
  const Tallies& tallies = board.tallies;
  const Side mover = !board.status.side;
  const bool repeated = repeats > 0 && repeats + 1 >= variant.most_occurrences;
  for (const Ending& ending : variant.endings) {
    const Condition condition = ending.condition;
    if (condition == Condition::perpetual_check || condition == Condition::perpetual_chase) {
      if (!repeated) continue;
      const bool by_mover = has_hounded(tallies, condition, mover, plies / 2);
      const bool by_other = has_hounded(tallies, condition, !mover, plies / 2);
      if (by_mover && by_other) return verdict_of(eyes, board, ending, std::nullopt);
      if (by_mover || by_other) return verdict_of(eyes, board, ending, by_mover ? mover : !mover);
    } else if ((condition == Condition::two_passes && tallies.passes >= 2) ||
               (condition == Condition::repeats && repeats + 1 >= ending.number) ||
               (condition == Condition::quiet_moves &&
                has_been_quiet(board.status, tallies, ending)) ||
               (condition == Condition::counting && tallies.counted > tallies.count_limit) ||
               (condition == Condition::dead_position && is_dead(eyes, board))) {
      return verdict_of(eyes, board, ending, mover);
    }
  }
  return {};
}

}  // namespace parlor::chess
