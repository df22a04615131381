/* Extension: the hot loops, run inside the module. Without it the host runs them, more slowly. */
#ifndef PARLOR_ABI_LOOPS_H
#define PARLOR_ABI_LOOPS_H

#include "game.h"

#define PARLOR_LOOPS "parlor.loops/1"

typedef struct parlor_loops {
  /* Counts the sequences of exactly `depth` moves and outcomes. */
  parlor_status (*perft)(const parlor_rules* rules, const parlor_state* state, uint32_t depth,
                         uint64_t* count, parlor_error* error);

  /* Plays at random until the game is over or `limit` moves are made, and says how many were. */
  parlor_status (*playout)(const parlor_rules* rules, parlor_state* state, uint64_t seed,
                           uint32_t limit, uint32_t* length, parlor_error* error);
} parlor_loops;

#endif
