/* Extension: a judgement of unfinished games, which makes the host's bots far stronger. */
#ifndef PARLOR_ABI_EVALUATION_H
#define PARLOR_ABI_EVALUATION_H

#include "game.h"

#define PARLOR_EVALUATION "parlor.evaluation/1"

typedef struct parlor_evaluation {
  /* How well `seat` stands against its best rival, within +-20,000: 0 is even, and 400 is about
   * ten to one. Bots call it very often, on any state that is not over. */
  parlor_status (*evaluate)(const parlor_rules* rules, const parlor_state* state, int32_t seat,
                            int32_t* value, parlor_error* error);
} parlor_evaluation;

#endif
