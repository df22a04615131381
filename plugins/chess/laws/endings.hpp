// The endings that show in the position itself: pieces left, goals reached, checks given, and
// having no move.
#pragma once

#include "laws/legality.hpp"

namespace parlor::chess {

// What an ending means when it is true of `subject`, or of both sides alike.
template <class Eyes>
Verdict verdict_of(const Eyes& eyes, const typename Eyes::Board& board, const Ending& ending,
                   std::optional<Side> subject) {
  const Variant& variant = eyes.variant();
  Winner winner = Winner::nobody;
  if (ending.award == Award::white || ending.award == Award::black) {
    winner = ending.award == Award::white ? Winner::white : Winner::black;
  } else if (ending.award != Award::subject) {
    const int lead = eyes.army(board, white).count() - eyes.army(board, black).count();
    const bool white_wins = (lead > 0) == (ending.award == Award::more_pieces);
    if (lead != 0) winner = white_wins ? Winner::white : Winner::black;
  } else if (subject && ending.outcome != Outcome::draw) {
    winner = winner_is(ending.outcome == Outcome::win ? *subject : !*subject);
  }
  return {static_cast<std::uint8_t>(&ending - variant.endings.data() + 1),
          winner == Winner::nobody ? variant.draws_go_to : winner};
}

inline bool concerns(const Variant& variant, const Ending& ending, Piece piece) {
  return ending.kinds.empty() || contains(ending.kinds, kind_of(variant[piece].counts_as));
}

template <class Eyes>
bool has_arrived(const Eyes& eyes, const typename Eyes::Board& board, const Ending& ending,
                 Side side) {
  const auto goal = eyes.set(ending.region[side]);
  const auto occupied = eyes.occupied(board);
  int arrived = 0;
  bool attacked = false;
  (goal & eyes.army(board, side)).for_each([&](int square) {
    if (!concerns(eyes.variant(), ending, board.board[square])) return;
    ++arrived;
    // A piece that has been held there for a turn was safe enough.
    if (!ending.safe || (ending.hold && side == board.status.side)) return;
    attacked |= eyes.attackers(board, square, !side, occupied).any();
  });
  // One move takes one piece at most.
  if (arrived - (attacked ? 1 : 0) >= ending.number) return true;
  return ending.blocked && arrived > 0 && !attacked && (goal - occupied).empty();
}

// Whether the side to move could arrive with this move.
template <class Eyes>
bool can_arrive(const Eyes& eyes, const typename Eyes::Board& board, const Ending& ending) {
  const Side us = board.status.side;
  const Candidates<Eyes> candidates(eyes, board);
  bool can = false;
  eyes.army(board, us).for_each([&](int from) {
    if (!concerns(eyes.variant(), ending, board.board[from])) return;
    const auto targets = candidates.steps(from) | candidates.captures(from);
    (targets & eyes.set(ending.region[us])).for_each([&](int to) {
      can |= breach(eyes, board, make_move(from, to)) == Breach::none;
    });
  });
  return can;
}

template <class Eyes>
[[gnu::noinline]] Verdict judge_race(const Eyes& eyes, const typename Eyes::Board& board,
                                     const Ending& ending) {
  const Side waiting = board.status.side;
  const bool mover_there = has_arrived(eyes, board, ending, !waiting);
  if ((ending.hold || ending.safe || ending.reply) && has_arrived(eyes, board, ending, waiting)) {
    const bool level = mover_there && (ending.reply ? waiting == white : !ending.hold);
    return verdict_of(eyes, board, ending, level ? std::nullopt : std::optional(waiting));
  }
  if (!mover_there || (ending.hold && !ending.safe)) return {};
  if (ending.reply && waiting == black && can_arrive(eyes, board, ending)) return {};
  return verdict_of(eyes, board, ending, !waiting);
}

// The ending that the last move has brought about on the board, if any.
template <class Eyes>
Verdict judge_board(const Eyes& eyes, const typename Eyes::Board& board) {
  const Side mover = !board.status.side;
  for (const Ending& ending : eyes.variant().endings) {
    if (ending.condition >= Condition::mate) break;
    if (ending.condition == Condition::left) {
      for (const Side side : {mover, !mover}) {
        if (has_run_out(eyes, board, ending, side)) return verdict_of(eyes, board, ending, side);
      }
    } else if (ending.condition == Condition::reach) {
      if (const Verdict verdict = judge_race(eyes, board, ending)) return verdict;
    } else if (board.tallies.checks_left[mover] == 0) {
      return verdict_of(eyes, board, ending, mover);
    }
  }
  return {};
}

// How a game ended in which the side to move has no move.
template <class Eyes>
Verdict judge_standstill(const Eyes& eyes, const typename Eyes::Board& board) {
  if (board.status.verdict) return board.status.verdict;
  const Side side = board.status.side;
  const Ending* mate = eyes.variant().ending(Condition::mate);
  if (mate != nullptr && in_check(eyes, board, side)) return verdict_of(eyes, board, *mate, side);
  return verdict_of(eyes, board, *eyes.variant().ending(Condition::no_move), side);
}

}  // namespace parlor::chess
