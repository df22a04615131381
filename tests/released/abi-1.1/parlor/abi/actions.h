/* Extension: a fixed numbering of the seats' moves, for programs that learn. Without it the host
 * takes the moves themselves, if they are small numbers. */
#ifndef PARLOR_ABI_ACTIONS_H
#define PARLOR_ABI_ACTIONS_H

#include "game.h"

#define PARLOR_ACTIONS "parlor.actions/1"

enum { PARLOR_MAX_ACTIONS = 16777216 };

typedef struct parlor_actions {
  /* How many actions there are, from 1 to PARLOR_MAX_ACTIONS. */
  parlor_status (*count)(const parlor_rules* rules, uint32_t* count, parlor_error* error);

  /* Gives each listed move of a seat a number below that count. No two of a turn have the same. */
  parlor_status (*number)(const parlor_rules* rules, const parlor_state* state,
                          const parlor_move* moves, uint32_t count, uint32_t* actions,
                          parlor_error* error);
} parlor_actions;

#endif
