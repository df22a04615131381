// The rules in words: those of all variants, and what one variant adds.
#pragma once

#include <parlor/about.hpp>

#include "model/variant.hpp"

namespace parlor::chess {

About about_chess();
std::string describe_variant(const Variant& variant);

// What a piece can do on a square of an empty board.
struct Ability {
  bool moves = false;
  bool captures = false;
  bool leaps = false;  // nothing can block it
};

Ability ability(const Movement& movement, Coordinates offset);
// How many squares around a piece show all its leaps, and at least two steps of each slide.
int picture_radius(const Movement& movement);

}  // namespace parlor::chess
