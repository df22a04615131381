/* Extension: what the rules say about a seat that runs out of time. Without it, that seat loses. */
#ifndef PARLOR_ABI_CLOCK_H
#define PARLOR_ABI_CLOCK_H

#include "game.h"

#define PARLOR_CLOCK "parlor.clock/1"

typedef struct parlor_clock {
  /* Sets `can` to 0 only if no moves from here could win for `seat`, however badly the others
   * played. A seat that runs out of time draws if none of its rivals can win. */
  parlor_status (*can_ever_win)(const parlor_rules* rules, const parlor_state* state, int32_t seat,
                                int32_t* can, parlor_error* error);
} parlor_clock;

#endif
