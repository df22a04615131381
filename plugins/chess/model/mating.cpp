#include "model/mating.hpp"

namespace parlor::chess {
namespace {

struct Army {
  int knights = 0;
  std::array<int, 2> bishops{};  // by the colour of their squares
  int rooks = 0;
  int queens = 0;
  int others = 0;  // the king apart

  int size() const { return knights + bishops[0] + bishops[1] + rooks + queens + others; }
};

Army army_of(const Variant& variant, const Position& position, Side side) {
  Army army;
  int kings = 0;
  for (const int square : variant.squares) {
    if (!position.holds(square, side)) continue;
    const Piece piece = position.board[square];
    const Conduct& conduct = variant[piece];
    Kind model = variant.pieces[piece].moves_like;
    if (conduct.promotion.zone.any() || conduct.may_be_royal() != (model == king)) model = no_kind;
    if (model == king && ++kings == 1) continue;
    ++(model == knight   ? army.knights
       : model == bishop ? army.bishops[variant.dark_squares.has(square) ? 1 : 0]
       : model == rook   ? army.rooks
       : model == queen  ? army.queens
                         : army.others);
  }
  return army;
}

}  // namespace

bool could_ever_win(const Variant& variant, const Position& position, Side side) {
  if (variant.dead_with != DeadWith::minor_pieces || variant.draws_go_to != Winner::nobody ||
      position.power_ups.squares().any())
    return true;
  const Army own = army_of(variant, position, side);
  const Army rival = army_of(variant, position, !side);
  if (own.size() == 0) return false;
  // A minor piece mates only a king that is hemmed in by pieces which cannot help it.
  if (own.size() == 1 && own.knights == 1) return rival.size() > rival.queens;
  for (const int colour : {0, 1}) {
    if (own.size() == own.bishops[colour])
      return rival.size() > rival.queens + rival.rooks + rival.bishops[colour];
  }
  return true;
}

}  // namespace parlor::chess
