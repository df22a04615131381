// The move generator, as the code that is compiled once for all sizes of board sees it.
#pragma once

#include <vector>

#include "model/variant.hpp"

namespace parlor::chess {

class Referee {
 public:
  virtual ~Referee() = default;

  virtual const Variant& variant() const = 0;
  // The legal moves, or the outcomes of a pending power-up.
  virtual std::vector<Move> moves(const Position& position) const = 0;
  // The position after a listed move or outcome.
  virtual Position after(const Position& position, Move move) const = 0;
  // The same for a move, but a power-up that it reaches has not fired yet.
  Position before_effect(const Position& position, Move move) const {
    Position without = position;
    without.power_ups = {};
    Position result = after(without, move);
    result.power_ups = position.power_ups;
    return result;
  }
};

}  // namespace parlor::chess
