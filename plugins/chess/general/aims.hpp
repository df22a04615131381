// What a variant's endings make a player want, in hundredths of a pawn.
#pragma once

#include <array>
#include <vector>

#include "model/variant.hpp"

namespace parlor::chess {

// A kind of which a side must keep more than so many, or wants to keep no more.
struct Scarcity {
  Kind kind;
  int number;
  int stake;  // what it is worth to be one piece away from that
};

struct Aims {
  bool sheds = false;  // a side wins by losing its pieces, or by being mated
  bool counts_checks = false;
  int quiet_limit = 0;  // in plies; 0 for none
  std::vector<Scarcity> scarcities{};
  std::array<int, 2 * kind_limit> worth{};  // by Piece, on the board or in a hand
  std::array<int, 2 * kind_limit> prize{};  // the same, or far more if a capture may end the game
  std::vector<int> placements{};            // by piece and square, with its worth
  std::vector<Coordinates> coordinates{};   // by square
  std::vector<int> centrality{};            // by square: 0 in a corner, 100 in the middle
};

Aims derive_aims(const Variant& variant);

}  // namespace parlor::chess
