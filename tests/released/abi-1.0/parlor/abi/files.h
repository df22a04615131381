/* Extension: a file format that other programs use for this game. */
#ifndef PARLOR_ABI_FILES_H
#define PARLOR_ABI_FILES_H

#include "game.h"

#define PARLOR_FILES "parlor.files/1"

/* Takes the games of a file. `game` starts one, and the other calls add to it. */
typedef struct parlor_file_sink {
  void* context;
  void (*game)(void* context);
  /* The variant that the file names, if that is not the game's usual one. */
  void (*variant)(void* context, const char* name);
  void (*option)(void* context, const char* name, const parlor_value* value);
  void (*position)(void* context, const char* text);
  /* In any spelling that `parse_move` takes; a forced pass may be left out. Lines count from 1. */
  void (*move)(void* context, const char* text, uint32_t line);
  void (*player)(void* context, int32_t seat, const char* name);
  void (*tag)(void* context, const char* name, const char* value);
  /* The ranks that the file claims, one for each seat. */
  void (*result)(void* context, const int32_t* ranks, uint32_t count);
} parlor_file_sink;

typedef struct parlor_tag {
  const char* name;
  const char* value;
} parlor_tag;

typedef struct parlor_played_game {
  const char* variant;
  const parlor_state* start;
  const parlor_move* moves;
  uint32_t move_count;
  const char* const* players; /* one for each seat; empty if unknown */
  const int32_t* ranks;       /* one for each seat, or NULL while the game goes on */
  const parlor_tag* tags;     /* those that came with the game when it was read */
  uint32_t tag_count;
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
