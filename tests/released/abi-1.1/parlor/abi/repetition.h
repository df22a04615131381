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

/* Since ABI 1.1, for a rule that asks what happened in between, as perpetual check does, or that
 * forbids a move to repeat a position. A module that has both versions is asked through this one.
 */
#define PARLOR_REPETITION_2 "parlor.repetition/2"

/* The states of a game so far, the newest included. */
typedef struct parlor_history {
  const void* context;
  int32_t (*has_key)(const void* context, uint64_t key);
} parlor_history;

typedef struct parlor_repetition_2 {
  /* As above. `plies` is how many moves ago the first of those states was, or 0 if there is none.
   * Where a search takes a cycle to go on for ever, `repetitions` is large and `plies` is the
   * length of the cycle. To forbid a move, note it in the state for `turn` to leave out. */
  parlor_status (*adjudicate)(const parlor_rules* rules, parlor_state* state, uint32_t repetitions,
                              uint32_t plies, const parlor_history* history, parlor_error* error);
} parlor_repetition_2;

#endif
