/* Extension: what engine protocols call this game. UGI needs no entry. */
#ifndef PARLOR_ABI_DIALECTS_H
#define PARLOR_ABI_DIALECTS_H

#include "game.h"

#define PARLOR_DIALECTS "parlor.dialects/1"

typedef struct parlor_dialect {
  const char* protocol;    /* "uci", "uai" or "gtp" */
  const char* game;        /* the game's name there; in UCI, the value of UCI_Variant */
  const char* seats[2];    /* each seat's name there: "b" has the clock `btime` */
  const char* pass;        /* optional: how a pass is written */
  const char* size_option; /* optional: the option that GTP's `boardsize` sets */
} parlor_dialect;

typedef struct parlor_dialects {
  const parlor_dialect* dialects;
  uint32_t count;
} parlor_dialects;

typedef struct parlor_engine_option {
  const char* name;
  const char* value;
} parlor_engine_option;

/* Since ABI 1.1. What a protocol calls one variant, which its outline gives. */
typedef struct parlor_rules_dialect {
  parlor_dialect dialect;
  const parlor_engine_option* options; /* what an engine must be set to, to play by these rules */
  uint32_t option_count;
} parlor_rules_dialect;

#endif
