// The rules in words: what a variant adds to those of chess, or all of its own.
#pragma once

#include "model/variant.hpp"

namespace parlor::chess {

std::string describe_variant(const Variant& variant);

// What a piece can do on a square of an empty board.
struct Ability {
  bool moves = false;
  bool captures = false;
  bool leaps = false;  // nothing can block it
  Manner manner = Manner::free;
  bool only_first = false;
};

Ability ability(const Movement& movement, Coordinates offset);
// How many squares around a piece show all its leaps, and at least two steps of each slide.
int picture_radius(const Movement& movement);

}  // namespace parlor::chess
