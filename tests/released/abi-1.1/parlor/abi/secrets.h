/* Extension: lets bots play a game with secrets without seeing them. */
#ifndef PARLOR_ABI_SECRETS_H
#define PARLOR_ABI_SECRETS_H

#include "game.h"

#define PARLOR_SECRETS "parlor.secrets/1"

typedef struct parlor_secrets {
  /* Replaces all that `seat` (or the public, for PARLOR_NO_SEAT) does not know with a fresh draw
   * from the seed. Two states that look alike to that seat must come out the same. */
  parlor_status (*redraw)(const parlor_rules* rules, parlor_state* state, int32_t seat,
                          uint64_t seed, parlor_error* error);
} parlor_secrets;

#endif
