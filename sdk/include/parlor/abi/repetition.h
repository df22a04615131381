/* Extension: rules that need a game's history, which a state does not hold. */
#ifndef PARLOR_ABI_REPETITION_H
#define PARLOR_ABI_REPETITION_H

#include "game.h"

#define PARLOR_REPETITION "parlor.repetition/1"

typedef struct parlor_repetition {
  /* Called on the first state and after each move, except in perft, with the number of earlier
   * states that had the same key. It may end the game by changing the state. */
  parlor_status (*adjudicate)(const parlor_rules* rules, parlor_state* state, uint32_t repetitions,
                              parlor_error* error);
} parlor_repetition;

/* Since ABI 1.1, for a rule that asks what happened in between, as perpetual check does. A module
 * that has both versions is asked through this one. */
#define PARLOR_REPETITION_2 "parlor.repetition/2"

typedef struct parlor_repetition_2 {
  /* As above. `plies` is how many moves ago the first of those states was, or 0 if there is none.
   * Where a search takes a cycle to go on for ever, `repetitions` is large and `plies` is the
   * length of the cycle. */
  parlor_status (*adjudicate)(const parlor_rules* rules, parlor_state* state, uint32_t repetitions,
                              uint32_t plies, parlor_error* error);
} parlor_repetition_2;

#endif
