/* Extension, since ABI 1.1: the parts of a variant's options that play should bring to bear, such
 * as each of its moves and endings. `parlor check` names those that it never does. */
#ifndef PARLOR_ABI_CLAUSES_H
#define PARLOR_ABI_CLAUSES_H

#include "game.h"

#define PARLOR_CLAUSES "parlor.clauses/1"

typedef struct parlor_clause {
  const char* path; /* to its value among the options, as that of a fault */
  /* What is wrong if it never applies: "this ending is never reached". */
  const char* complaint;
  /* Not zero: it stands for a case that the options leave open, and is wrong if it does apply. */
  int32_t is_gap;
} parlor_clause;

typedef struct parlor_clause_sink {
  void* context;
  void (*add)(void* context, const parlor_clause* clause);
} parlor_clause_sink;

typedef struct parlor_clauses {
  parlor_status (*list)(const parlor_rules* rules, const parlor_clause_sink* out,
                        parlor_error* error);

  /* `applied` has a byte for each of the `count` clauses. It sets to 1 those that applied when
   * `move` led from `before` to `after`, which has been adjudicated. */
  parlor_status (*mark)(const parlor_rules* rules, const parlor_state* before, parlor_move move,
                        const parlor_state* after, uint8_t* applied, uint32_t count,
                        parlor_error* error);
} parlor_clauses;

#endif
