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

#endif
