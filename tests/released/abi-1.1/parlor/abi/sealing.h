/* Extension: moves that several seats make at the same time. It needs ABI 1.1.
 *
 * The seats are asked one after another, in a round of turns with no chance between them. The
 * state keeps each move as a secret of its seat, and the last move of the round opens them all. */
#ifndef PARLOR_ABI_SEALING_H
#define PARLOR_ABI_SEALING_H

#include "game.h"

#define PARLOR_SEALING "parlor.sealing/1"

typedef struct parlor_sealing {
  /* How many turns are left of the round, this one included; 0 if this turn is in no round.
   * Any other answer needs PARLOR_HAS_SEAT_SECRETS. */
  parlor_status (*sealed_turns)(const parlor_rules* rules, const parlor_state* state,
                                uint32_t* turns, parlor_error* error);
} parlor_sealing;

#endif
