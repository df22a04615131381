/* Extension: bots that belong to one game. */
#ifndef PARLOR_ABI_BOTS_H
#define PARLOR_ABI_BOTS_H

#include "game.h"

#define PARLOR_BOTS "parlor.bots/1"

typedef struct parlor_bots {
  const char* const* names;
  uint32_t count;

  /* Picks a listed move for the seat to act, as `names[bot]`. The host has redrawn the secrets. */
  parlor_status (*choose)(const parlor_rules* rules, const parlor_state* state, uint32_t bot,
                          uint64_t seed, parlor_move* move, parlor_error* error);
} parlor_bots;

#endif
