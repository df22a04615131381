/* Extension: a file format that other programs use for this game. */
#ifndef PARLOR_ABI_FILES_H
#define PARLOR_ABI_FILES_H

#include "game.h"

#define PARLOR_FILES "parlor.files/1"

/* Takes the games of a file. `game` starts one, and the other calls add to it. */
typedef struct parlor_file_sink {
  void* context;
  void (*game)(void* context);
  /* The variant that the file names, or the game's own name for its usual rules. Without this, the
   * variant that is being played reads it. */
  void (*variant)(void* context, const char* name);
  void (*option)(void* context, const char* name, const parlor_value* value);
  void (*position)(void* context, const char* text);
  /* In any spelling that `parse_move` takes; a forced pass may be left out. Lines count from 1. */
  void (*move)(void* context, const char* text, uint32_t line);
  void (*player)(void* context, int32_t seat, const char* name);
  void (*tag)(void* context, const char* name, const char* value);
  /* The ranks that the file claims, one for each seat. */
  void (*result)(void* context, const int32_t* ranks, uint32_t count);
  /* Since ABI 1.1. This game cannot be read, with the line and the reason; the others may be. */
  void (*fault)(void* context, const char* message);
  /* Since ABI 1.1. What the mover's clock showed after the move that was given last. */
  void (*clock)(void* context, int64_t milliseconds_left);
} parlor_file_sink;

typedef struct parlor_tag {
  const char* name;
  const char* value;
} parlor_tag;

enum {
  PARLOR_LAPSE_NONE = 0,
  PARLOR_LAPSE_INACCURACY = 1,
  PARLOR_LAPSE_MISTAKE = 2,
  PARLOR_LAPSE_BLUNDER = 3
};

/* What a clock and a review say about a move. A format leaves out what it cannot hold. */
typedef struct parlor_move_note {
  int64_t milliseconds_left; /* on the mover's clock after it; negative without a clock */
  uint32_t lapse;
  int32_t has_value;
  int32_t value;             /* after it, for the first seat, in the units of the evaluation */
  const char* comment;       /* optional: one line */
  const parlor_move* better; /* a line that might have been played in its place */
  uint32_t better_count;
} parlor_move_note;

typedef struct parlor_played_game {
  const char* variant;
  const parlor_state* start;
  const parlor_move* moves;
  uint32_t move_count;
  const char* const* players; /* one for each seat; empty if unknown */
  const int32_t* ranks;       /* one for each seat, or NULL while the game goes on */
  const parlor_tag* tags;     /* those that it was read with, or PGN's Date and Annotator */
  uint32_t tag_count;
  /* Since ABI 1.1, so read it only in a module that needs that. One for each move, or NULL. */
  const parlor_move_note* notes;
} parlor_played_game;

typedef struct parlor_files {
  const char* suffix; /* of the files that `write` makes, such as "pgn" */

  /* Hands over each game of a file in turn, or refuses it with the line and the reason. */
  parlor_status (*read)(const char* text, const parlor_file_sink* out, parlor_error* error);

  /* Writes one game, or refuses if the format cannot hold it. */
  parlor_status (*write)(const parlor_rules* rules, const parlor_played_game* game,
                         const parlor_writer* out, parlor_error* error);
} parlor_files;

#endif
