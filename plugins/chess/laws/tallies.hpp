// What is noted once a move and its effects are complete: whether en passant is really possible,
// the checks, the count of a won ending, and whether the game is over.
#pragma once

#include "laws/endings.hpp"

namespace parlor::chess {

// Forgets a runner that nobody can take, so that equal positions have equal keys.
template <class Eyes>
[[gnu::noinline]] void settle_en_passant(const Eyes& eyes, typename Eyes::Board& board) {
  using Set = typename Eyes::Set;
  const Variant& variant = eyes.variant();
  Set open;
  if (board.holds(board.status.runner, !board.status.side)) {
    Candidates<Eyes>(eyes, board).en_passant([&](const Set& square, Move base) {
      const bool depends_on_wall = variant.walling != Walling::none;
      if (depends_on_wall || breach(eyes, board, base + square.first()) == Breach::none) {
        open |= square;
      }
    });
  }
  board.skipped = open;
  if (open.empty()) board.status.runner = no_square;
}

template <class Eyes>
void tally_check(const Eyes& eyes, typename Eyes::Board& board) {
  Tallies& tallies = board.tallies;
  const Side mover = !board.status.side;
  if (board.status.quiet_plies == 0) tallies.quiet_checks = {};
  if (!in_check(eyes, board, !mover)) {
    tallies.checks_in_a_row[mover] = 0;
    return;
  }
  const auto add = [](std::uint8_t& count) { count += count < UINT8_MAX ? 1 : 0; };
  add(tallies.checks_in_a_row[mover]);
  if (board.status.quiet_plies > 0) add(tallies.quiet_checks[mover]);
  if (tallies.checks_left[mover] > 0) --tallies.checks_left[mover];
}

// The number of moves in which a side must be mated, or 0 while there is no count.
template <class Eyes>
int count_limit(const Eyes& eyes, const typename Eyes::Board& board, const Ending& ending,
                Side weaker) {
  const auto count = [&](Side side, Kind kind) { return eyes.count(board, piece_of(side, kind)); };
  if (count(white, pawn) + count(black, pawn) > 0 || eyes.army(board, !weaker).count() == 1)
    return 0;
  if (eyes.army(board, weaker).count() > 1) return ending.number;
  int least = 0;
  for (const BareKingCount& entry : ending.bare_king) {
    const bool applies = std::ranges::all_of(entry.against, [&](Kind kind) {
      return count(!weaker, kind) >= std::ranges::count(entry.against, kind);
    });
    if (applies && (least == 0 || entry.moves < least)) least = entry.moves;
  }
  return least > 0 ? least : ending.number;
}

// Where the whole board has a count, a bare king's starts afresh, from the number of pieces.
template <class Eyes>
[[gnu::noinline]] void tally_count(const Eyes& eyes, typename Eyes::Board& board,
                                   const Ending& ending) {
  Tallies& tallies = board.tallies;
  const Side waiting = board.status.side;
  const bool changed = board.status.quiet_plies == 0;
  const auto is_bare = [&](Side side) { return eyes.army(board, side).count() == 1; };
  const int pieces = (eyes.army(board, white) | eyes.army(board, black)).count();
  const auto begin = [&](Side weaker, int plies) {
    const int limit = count_limit(eyes, board, ending, weaker);
    if (limit == 0) return;
    tallies.count_limit = 2 * limit;
    tallies.counted = ending.number > 0 && is_bare(weaker) ? plies : 0;
  };
  if (tallies.count_limit > 0) ++tallies.counted;
  if (tallies.count_limit == 0 && ending.number > 0 && is_bare(!waiting)) {
    begin(!waiting, (2 * pieces) - 1);
  }
  if (tallies.count_limit == 0 || (changed && is_bare(waiting))) begin(waiting, 2 * pieces);
}

template <class Eyes>
void finish_turn(const Eyes& eyes, typename Eyes::Board& board) {
  const Variant& variant = eyes.variant();
  if (board.status.runner != no_square) settle_en_passant(eyes, board);
  if (variant.tallies_checks) tally_check(eyes, board);
  if (variant.counts_down) tally_count(eyes, board, *variant.ending(Condition::counting));
  board.status.verdict = judge_board(eyes, board);
}

}  // namespace parlor::chess
