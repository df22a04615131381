/* Extension: what an alpha-beta search does at every node, in fewer calls and with less work.
 * Without it the host uses the functions of game.h. All members but `step` may be NULL. */
#ifndef PARLOR_ABI_SEARCH_H
#define PARLOR_ABI_SEARCH_H

#include "repetition.h"

#define PARLOR_SEARCH "parlor.search/1"

/* The line of play that a search is on. */
typedef struct parlor_line_of_play {
  void* context;
  /* Adds a state by its key, and answers with the two numbers that `adjudicate` takes. */
  void (*enter)(void* context, uint64_t key, uint32_t* repetitions, uint32_t* plies);
  parlor_history history;
} parlor_line_of_play;

enum { PARLOR_MOVES_UNBOUNDED = -1 };

typedef struct parlor_step {
  parlor_turn turn;
  int32_t value; /* `evaluate` for the seat of `turn`, if that was asked for and it is not over */
  /* No game from here has more moves, passes apart; or PARLOR_MOVES_UNBOUNDED. A bound promises
   * `finish`, and that no rule needs history. */
  int32_t most_moves_left;
} parlor_step;

typedef struct parlor_search {
  /* Copies `before` to `after` and makes the move there. Unless `line` is NULL, it then enters the
   * state, and adjudicates if these rules do. Last it fills `step`. */
  parlor_status (*step)(const parlor_rules* rules, const parlor_state* before, parlor_move move,
                        const parlor_line_of_play* line, int32_t wants_value, parlor_state* after,
                        parlor_step* step, parlor_error* error);

  /* Lists the forcing moves of a seat's turn, with their traits. Both have room for `max_moves`. */
  parlor_status (*list_forcing)(const parlor_rules* rules, const parlor_state* state,
                                parlor_move* moves, parlor_move_traits* traits, uint32_t* count,
                                parlor_error* error);

  /* Hands the turn to the rival without a move and sets `is_made`, but only where some move is
   * almost surely better than none. It is not asked while the seat is threatened. */
  parlor_status (*make_null_move)(const parlor_rules* rules, parlor_state* state, int32_t* is_made,
                                  parlor_error* error);

  /* For two seats, and a state with few `most_moves_left`: the lead with which the seat to act ends
   * under perfect play. A lead is the gap between the scores, from 1 to 20,000 for the winner and
   * its negative for the loser. One at or beyond `alpha` or `beta` is only a bound. It adds the
   * states that it visited to `nodes`. */
  parlor_status (*finish)(const parlor_rules* rules, const parlor_state* state, int32_t alpha,
                          int32_t beta, int32_t* lead, uint64_t* nodes, parlor_error* error);
} parlor_search;

#endif
