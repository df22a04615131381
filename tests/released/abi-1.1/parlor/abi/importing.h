/* Extension: reads the variants of this game from another program's configuration file. */
#ifndef PARLOR_ABI_IMPORTING_H
#define PARLOR_ABI_IMPORTING_H

#include "options.h"

#define PARLOR_IMPORTING "parlor.importing/1"

/* Looks up the variants that the host knows, such as those that ship. */
typedef struct parlor_variant_finder {
  void* context;
  /* All the options of that variant, with the defaults, or NULL if this game has no such variant.
   * They live until the next call. */
  const parlor_value* (*find)(void* context, const char* name);
} parlor_variant_finder;

/* One section of the file. */
typedef struct parlor_imported_variant {
  const char* name;
  const char* extends;     /* optional: an earlier section, or else a variant that the host knows */
  const char* description; /* optional; one line */
  /* All of its options, the inherited ones too. The host works out what differs from the parent. */
  const parlor_value* options;
  uint32_t line;     /* where it starts, from 1 */
  const char* fault; /* optional: why it must be skipped, as in "line 12: twoBoards: ..." */
} parlor_imported_variant;

typedef struct parlor_import_sink {
  void* context;
  void (*add)(void* context, const parlor_imported_variant* variant);
} parlor_import_sink;

typedef struct parlor_importing {
  const char* suffix; /* of the files that it reads, such as "ini" */

  /* Hands over each section in turn, or refuses the whole file with the line and the reason. */
  parlor_status (*read)(const char* text, const parlor_variant_finder* known,
                        const parlor_import_sink* out, parlor_error* error);
} parlor_importing;

#endif
