/* Extension: a game's own text dialogue, for `parlor play --classic`. */
#ifndef PARLOR_ABI_DIALOGUE_H
#define PARLOR_ABI_DIALOGUE_H

#include "game.h"

#define PARLOR_DIALOGUE "parlor.dialogue/1"

typedef struct parlor_dialogue {
  uint32_t state_size;

  /* Writes the dialogue's first state into zeroed memory, and its first prompt. */
  parlor_status (*open)(parlor_state* dialogue, const parlor_writer* out, parlor_error* error);

  /* Answers one line of input, and sets `finished` when it wants no more. A refusal ends it. */
  parlor_status (*answer)(parlor_state* dialogue, const char* line, const parlor_writer* out,
                          int32_t* finished, parlor_error* error);
} parlor_dialogue;

#endif
