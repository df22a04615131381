/* Options: a game declares them, the host checks the user's YAML and hands over a tree. */
#ifndef PARLOR_ABI_OPTIONS_H
#define PARLOR_ABI_OPTIONS_H

#include "base.h"

enum {
  PARLOR_VALUE_NONE = 0,
  PARLOR_VALUE_INTEGER = 1,
  PARLOR_VALUE_BOOLEAN = 2,
  PARLOR_VALUE_TEXT = 3, /* as written; a choice or a square is in lower case */
  PARLOR_VALUE_LIST = 4,
  PARLOR_VALUE_MAP = 5 /* also a record */
};

/* The root is a map in the order of the declarations. It lacks an option that was not given and
 * has no default, and so does a record. */
typedef struct parlor_value {
  uint32_t kind;
  uint32_t item_count;
  const struct parlor_value* items;
  const char*
      key; /* its name in the map above it: letters, digits, '-' and '_', perhaps after '+' */
  const char* text;
  int64_t integer; /* 0 or 1 for a boolean */
} parlor_value;

enum {
  PARLOR_TYPE_INTEGER = 1, /* from `minimum` to `maximum` */
  PARLOR_TYPE_BOOLEAN = 2,
  PARLOR_TYPE_CHOICE = 3, /* the name of one of `children` */
  PARLOR_TYPE_TEXT = 4,
  PARLOR_TYPE_SQUARE = 5, /* a1 to z26; whether it is on the board is the game's to say */
  PARLOR_TYPE_LIST = 6,   /* from `minimum` to `maximum` items, each as `children[0]` */
  PARLOR_TYPE_MAP = 7,    /* any keys, each value as `children[0]` */
  PARLOR_TYPE_RECORD = 8, /* `children` are its fields */
  PARLOR_TYPE_ONE_OF = 9  /* since ABI 1.1: as the first of `children` that the value fits */
};

/* Only a top-level option has flags. */
enum {
  PARLOR_OPTION_SECRET = 1,   /* its value is never shown to a player */
  PARLOR_OPTION_MAIN = 2,     /* people are asked for it before a game */
  PARLOR_OPTION_SEATS = 4,    /* it is the number of seats */
  PARLOR_OPTION_COMPUTED = 8, /* `complete_options` gives its default, if it is to have one */
  /* Since ABI 1.1. A map of numbers that a variant names itself, and that users set like main
   * options. Each is one of: an integer, whose declaration is named "value"; or a record of `value`
   * and perhaps `minimum`, `maximum` and `help`. The game checks that a value is in its range. */
  PARLOR_OPTION_PARAMETERS = 16
};

typedef struct parlor_option {
  const char* name; /* in lower case; at the top, not "seed", "chance" or "position" */
  const char* help; /* one line */
  uint32_t type;
  uint32_t flags;
  int64_t minimum;
  int64_t maximum;
  const parlor_value* default_value; /* or NULL; of a computed one, what it usually is */
  const struct parlor_option* children;
  uint32_t child_count;
} parlor_option;

/* Takes a new value for a top-level option. PARLOR_VALUE_NONE returns it to its default. */
typedef struct parlor_option_sink {
  void* context;
  void (*set)(void* context, const char* name, const parlor_value* value);
} parlor_option_sink;

/* Takes what is wrong with the options. `path` leads to the value, as in "pieces/c/leaps/0".
 * `offset` is a byte within that value's text, or -1 for all of it. */
typedef struct parlor_fault_sink {
  void* context;
  void (*add)(void* context, const char* path, int32_t offset, const char* message);
} parlor_fault_sink;

#endif
