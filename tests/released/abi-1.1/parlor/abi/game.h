/* A game. The module NAME.so exports one function, `parlor_game_entry`, which returns its table. */
#ifndef PARLOR_ABI_GAME_H
#define PARLOR_ABI_GAME_H

#include "base.h"
#include "options.h"
#include "view.h"

enum { PARLOR_ABI_MAJOR = 1, PARLOR_ABI_MINOR = 1 };

typedef struct parlor_seat {
  const char* name; /* one lower-case word of its own, and not "public" */
  parlor_colour colour;
  char symbol; /* a visible ASCII character of its own, to mark its tokens in plain text */
} parlor_seat;

enum {
  PARLOR_HAS_CHANCE = 1,
  PARLOR_HAS_SECRETS = 2,      /* something is hidden: needs the secrets extension */
  PARLOR_HAS_SEAT_SECRETS = 4, /* and one seat knows what another must not see */
  /* Since ABI 1.1. */
  PARLOR_HAS_SEEDED_START = 8,     /* what all see at the start depends on the seed */
  PARLOR_HAS_LASTING_SECRETS = 16, /* the end shows only what the game shows, and not the seed */
  /* These rules do without an extension that their module has. */
  PARLOR_LACKS_EVALUATION = 32,
  PARLOR_LACKS_REPETITION = 64
};

struct parlor_rules_dialect; /* in dialects.h */

/* What stays the same for as long as the rules live. */
typedef struct parlor_outline {
  uint32_t size; /* set by the host */
  uint32_t flags;
  uint32_t state_size; /* 1 byte to 1 MiB */
  uint32_t max_moves;  /* no turn lists more; 1 to 2^20 */
  const parlor_seat* seats;
  uint32_t seat_count; /* 1 to 8 */
  int32_t full_score;  /* the score of a seat that holds the whole board, or 0 */

  /* Since ABI 1.1, so write them only if `size` has room. Each is optional, and takes the place of
   * what the module says for all of its rules. */
  const char* how_to_play;
  const char* notation;
  const struct parlor_rules_dialect* dialects;
  uint32_t dialect_count;

  /* Since ABI 1.1, and optional: for each seat, its team's name, or none if it plays alone. A name
   * is one lower-case word that no seat has. The seats of a team always have the same rank. */
  const char* const* teams;
} parlor_outline;

enum {
  PARLOR_ACTOR_NOBODY = 0, /* the game is over */
  PARLOR_ACTOR_SEAT = 1,
  PARLOR_ACTOR_CHANCE = 2 /* on behalf of `seat` */
};

/* The seat must answer a threat: people are told that it is under attack, and a search looks on. */
enum { PARLOR_TURN_THREATENED = 1 };

typedef struct parlor_turn {
  uint32_t actor;
  int32_t seat;
  uint32_t flags;
  uint32_t move_count; /* zero if and only if the game is over */
} parlor_turn;

typedef struct parlor_standing {
  /* One more than the number of seats ahead. Where there is one seat or one team, the game is a
   * puzzle: 1 means that it is solved, and 2 that it is not. */
  int32_t rank;
  int32_t score;
} parlor_standing;

enum {
  PARLOR_MOVE_PASS = 1,
  PARLOR_MOVE_FORCING = 2 /* it upsets the evaluation, as a capture does */
};

typedef struct parlor_move_traits {
  uint16_t flags;
  /* A guess at its worth, in the units of the evaluation: a search tries high ones first, and
   * leaves out a forcing move below zero when it only looks for a quiet position. */
  int16_t promise;
} parlor_move_traits;

enum {
  PARLOR_NAME_NOTATION = 0, /* one word of ASCII without '"', for the protocol and records */
  PARLOR_NAME_DISPLAY = 1   /* as people like to read it */
};

typedef struct parlor_game {
  uint32_t abi_major;
  uint32_t abi_minor; /* the oldest that it needs: an older host refuses the module */
  uint32_t size;      /* sizeof(parlor_game): members beyond it count as NULL */

  /* Raise it when the same moves would give another game. Records hold it. */
  uint32_t rules_version;
  const char* name;
  const char* summary;     /* one line */
  const char* how_to_play; /* for a newcomer */
  const char* notation;    /* how moves and positions are written */
  const parlor_option* options;
  uint32_t option_count;

  /* Builds rules from options that fit their declarations. If they make no game, it reports each
   * fault and returns PARLOR_REFUSED. What `outline` points to lives as long as the rules. */
  parlor_status (*create)(const parlor_value* options, const parlor_fault_sink* faults,
                          parlor_rules** rules, parlor_outline* outline, parlor_error* error);
  void (*destroy)(parlor_rules* rules);

  /* Writes the first state into zeroed memory. Only hidden set-up may depend on the seed, unless
   * the outline has PARLOR_HAS_SEEDED_START. */
  parlor_status (*start)(const parlor_rules* rules, uint64_t seed, parlor_state* state,
                         parlor_error* error);

  /* Says who acts and lists the moves or outcomes, in the same order every time. `moves` has
   * room for `max_moves`, or is NULL when only the count is wanted. */
  parlor_status (*turn)(const parlor_rules* rules, const parlor_state* state, parlor_move* moves,
                        parlor_turn* turn, parlor_error* error);

  /* Makes a move that `turn` listed. */
  parlor_status (*play)(const parlor_rules* rules, parlor_state* state, parlor_move move,
                        parlor_error* error);

  /* Ranks and scores each seat, in any state. Once the game is over it also sets `reason`, to
   * text that lives as long as the rules. */
  parlor_status (*standings)(const parlor_rules* rules, const parlor_state* state,
                             parlor_standing* standings, const char** reason, parlor_error* error);

  /* Names a listed move. With `reveal`, no two moves of a turn have the same notation. */
  parlor_status (*name_move)(const parlor_rules* rules, const parlor_state* state, parlor_move move,
                             uint32_t style, const parlor_viewer* viewer, const parlor_writer* out,
                             parlor_error* error);

  parlor_status (*view)(const parlor_rules* rules, const parlor_state* state,
                        const parlor_viewer* viewer, const parlor_view_sink* out,
                        parlor_error* error);

  /* Everything below may be NULL. */

  /* Returns the table of an extension by its versioned name, or NULL. The table has all of its
   * members, and lives as long as the process. */
  const void* (*extension)(const char* name);

  /* Sets each PARLOR_OPTION_COMPUTED option that `options` lacks. If NULL, they stay absent. */
  parlor_status (*complete_options)(const parlor_value* options, const parlor_option_sink* out,
                                    parlor_error* error);

  /* Reads a move or an outcome, in its notation and any other spelling, or refuses it with the
   * reason. The host still checks that it is listed. If NULL, only the notation is read. */
  parlor_status (*parse_move)(const parlor_rules* rules, const parlor_state* state,
                              const char* text, parlor_move* move, parlor_error* error);

  /* Gives each listed outcome a weight above zero; they add up to less than 2^32.
   * If NULL, all are equally likely. */
  parlor_status (*weights)(const parlor_rules* rules, const parlor_state* state,
                           const parlor_move* outcomes, uint32_t count, uint32_t* weights,
                           parlor_error* error);

  /* Describes listed moves. One named "pass" is always a pass. If NULL, none is forcing. */
  parlor_status (*traits)(const parlor_rules* rules, const parlor_state* state,
                          const parlor_move* moves, uint32_t count, parlor_move_traits* traits,
                          parlor_error* error);

  /* Tells what `move` does to `before`. If NULL, the host says who played what. */
  parlor_status (*events)(const parlor_rules* rules, const parlor_state* before, parlor_move move,
                          const parlor_viewer* viewer, const parlor_event_sink* out,
                          parlor_error* error);

  /* A state on one line, and back into zeroed memory with its secrets dealt from the seed. Give
   * both or neither. If NULL, every game begins at the start. */
  parlor_status (*position)(const parlor_rules* rules, const parlor_state* state,
                            const parlor_viewer* viewer, const parlor_writer* out,
                            parlor_error* error);
  parlor_status (*parse_position)(const parlor_rules* rules, const char* text, uint64_t seed,
                                  parlor_state* state, parlor_error* error);

  /* The board as lines of ASCII, none of them empty. If NULL, the host draws the view. */
  parlor_status (*board)(const parlor_rules* rules, const parlor_state* state,
                         const parlor_viewer* viewer, const parlor_writer* out,
                         parlor_error* error);

  /* What this variant adds to `how_to_play`, such as how its pieces move. */
  parlor_status (*describe)(const parlor_rules* rules, const parlor_writer* out,
                            parlor_error* error);

  /* Equal for states that count as the same position, in a repetition and in a search's table.
   * If NULL, the host hashes the state's bytes. */
  parlor_status (*key)(const parlor_rules* rules, const parlor_state* state, uint64_t* key,
                       parlor_error* error);
} parlor_game;

#ifdef __cplusplus
extern "C" {
#endif

/* Called once, before anything else. The table lives as long as the process. */
__attribute__((visibility("default"))) const parlor_game* parlor_game_entry(void);

#ifdef __cplusplus
}
#endif

#endif
