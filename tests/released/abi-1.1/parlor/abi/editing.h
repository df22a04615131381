/* Extension: options edited by painting. They fit their declarations, but may make no game yet. */
#ifndef PARLOR_ABI_EDITING_H
#define PARLOR_ABI_EDITING_H

#include "game.h"

#define PARLOR_EDITING "parlor.editing/1"

enum {
  PARLOR_TOOL_BRUSH = 0,  /* chosen, then applied to sites */
  PARLOR_TOOL_BUTTON = 1, /* acts when pressed */
  PARLOR_TOOL_SWITCH = 2  /* on at first; changes what the other tools do */
};

typedef struct parlor_tool {
  const char* id;
  const char* label;
  uint32_t kind;
  int32_t seat;      /* colours the glyph, or PARLOR_NO_SEAT */
  const char* glyph; /* optional */
} parlor_tool;

typedef struct parlor_canvas {
  const char* id;
  const char* title;
  const char* help; /* one line */
  const parlor_tool* tools;
  uint32_t tool_count;
  const parlor_seat* seats; /* those that its tokens and tools refer to */
  uint32_t seat_count;
} parlor_canvas;

typedef struct parlor_canvas_sink {
  void* context;
  /* Starts a canvas. Draw it into the sink returned, which lives until the next call. */
  const parlor_view_sink* (*add)(void* context, const parlor_canvas* canvas);
} parlor_canvas_sink;

typedef struct parlor_stroke {
  const char* canvas;
  const char* tool;
  const char* site;            /* empty for a button */
  const char* const* switches; /* the ids of those that are on */
  uint32_t switch_count;
} parlor_stroke;

typedef struct parlor_editing {
  parlor_status (*canvases)(const parlor_value* options, const parlor_canvas_sink* out,
                            parlor_error* error);

  /* Sets the options that a stroke changes, or refuses it with the reason. */
  parlor_status (*paint)(const parlor_value* options, const parlor_stroke* stroke,
                         const parlor_option_sink* out, parlor_error* error);
} parlor_editing;

#endif
