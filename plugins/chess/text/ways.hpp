// How a piece would get to a square, and what is in its way. It serves to explain refusals.
#pragma once

#include "model/variant.hpp"

namespace parlor::chess {

struct Approach {
  // From the least to the most hopeful.
  enum class State : std::uint8_t { none, only_elsewhere, needs_hurdle, blocked, open };

  State state = State::none;
  int blocker = no_square;

  bool is_possible() const { return state > State::only_elsewhere; }
};

// The best of the steps that the piece on `from` has, to capture or just to move.
Approach approach(const Variant& variant, const Position& position, int from, int to, bool capture);

}  // namespace parlor::chess
