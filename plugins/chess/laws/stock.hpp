// How many pieces a side has left, and whether that ends the game.
#pragma once

#include "model/variant.hpp"

namespace parlor::chess {

// A side's pieces of a kind, or all of them for `no_kind`, those in its hand too.
template <class Eyes>
int stock(const Eyes& eyes, const typename Eyes::Board& board, Side side, Kind kind) {
  if (kind != no_kind) {
    const Piece piece = piece_of(side, kind);
    return eyes.count(board, piece) + board.hands[piece];
  }
  int total = eyes.army(board, side).count();
  for (const Kind held : eyes.variant().hands.kinds) total += board.hands[piece_of(side, held)];
  return total;
}

template <class Eyes>
bool has_run_out(const Eyes& eyes, const typename Eyes::Board& board, const Ending& ending,
                 Side side) {
  // With a reply to come, one more piece is needed, since the reply may take one.
  const int against = ending.against + (ending.reply && side == board.status.side ? 1 : 0);
  const auto is_out = [&](Kind kind) {
    return stock(eyes, board, side, kind) <= ending.number &&
           (against == 0 || stock(eyes, board, !side, kind) >= against);
  };
  return ending.kinds.empty() ? is_out(no_kind) : std::ranges::any_of(ending.kinds, is_out);
}

template <class Eyes>
bool has_run_out(const Eyes& eyes, const typename Eyes::Board& board, Side side) {
  return std::ranges::any_of(eyes.variant().endings, [&](const Ending& ending) {
    return ending.condition == Condition::left && has_run_out(eyes, board, ending, side);
  });
}

}  // namespace parlor::chess
