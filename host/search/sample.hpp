// What a variant is like, from a few random games. The same on every machine.
#pragma once

#include "plugin/rules.hpp"

namespace parlor::host {

struct Sample {
  int length;          // moves and outcomes in a game, up to the longest playout
  int choices;         // moves on offer in a turn
  int chance_percent;  // of all steps
  int varied_after;    // random moves of seats, after which two games are seldom the same
  int state_size;
  bool has_forcing_moves;
  bool has_promises;     // the game guesses at the worth of its moves
  bool has_dealt_start;  // the seats begin with secrets of their own, which the seed deals

  // Chance is a part of most turns, and not a rare event.
  bool has_many_rolls() const { return chance_percent >= 10; }
  // A position can be judged only once the forcing moves are played out.
  bool is_tactical() const { return has_forcing_moves && !has_many_rolls(); }
};

// It plays from the game's own start with seeds of its own, so it can tell no secret.
Sample sample_of(const Rules& rules);

}  // namespace parlor::host
