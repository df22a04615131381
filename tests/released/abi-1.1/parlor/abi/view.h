/* Views and events: a game describes what there is to see, and the front ends draw it.
 * Lengths are in cells, x to the right and y down, and within +-500. */
#ifndef PARLOR_ABI_VIEW_H
#define PARLOR_ABI_VIEW_H

#include "base.h"

enum { PARLOR_SHAPE_SQUARE = 0, PARLOR_SHAPE_HEXAGON = 1, PARLOR_SHAPE_CIRCLE = 2 };

enum {
  PARLOR_SITE_BACKDROP = 1, /* scenery behind the sites that follow; it needs no name */
  PARLOR_SITE_ALERT = 2     /* draws the eye, as a king in check does */
};

/* A place on the board. Hexagons point up; their rows lie one cell apart, offset by half a cell. */
typedef struct parlor_site {
  const char* name; /* one word, unique among sites and panels */
  double x;         /* of the top left corner */
  double y;
  double width;
  double height;
  uint32_t shape;
  uint32_t flags;
  parlor_colour tint;
  const char* mark;        /* optional: one glyph painted on the site */
  const char* mark_letter; /* its ASCII stand-in */
  const char* mark_label;  /* what it means, for legends and screen readers */
} parlor_site;

enum {
  PARLOR_LOOK_DISC = 0,
  PARLOR_LOOK_PAWN = 1,   /* a playing piece that bears its `letter` */
  PARLOR_LOOK_FIGURE = 2, /* its `glyph` in the seat's colour */
  PARLOR_LOOK_BLOCK = 3,  /* fills the site: an obstacle, which may bear a `glyph` */
  PARLOR_LOOK_DIE = 4,    /* shows `count` pips; 0 lies face down */
  PARLOR_LOOK_PILE = 5,   /* `count` small things */
  /* Since ABI 1.1. Each bears its `glyph`, or its `letter` where no font has that. */
  PARLOR_LOOK_WEDGE = 6, /* five-sided and wooden; only the way it faces tells its owner */
  PARLOR_LOOK_TILE = 7,  /* round and wooden; its ink tells its owner */
  PARLOR_LOOK_CARD = 8   /* its `glyph` is its rank and then its suit; with neither that nor a
                          * `letter` it lies face down */
};

/* Something on a site or in a panel. A site may hold several. */
typedef struct parlor_token {
  const char* site; /* the name of a site or a panel */
  int32_t seat;     /* its owner, or PARLOR_NO_SEAT */
  uint32_t look;
  int32_t count;      /* the pips of a die, or how many it stands for: a number above 1 is shown */
  const char* id;     /* optional: unique in the view and the same from move to move */
  const char* glyph;  /* optional: one Unicode character, perhaps a wide one, or a card's face */
  const char* letter; /* optional: one or two ASCII characters, for plain text */
  const char* label;  /* optional: what people call it, such as "knight" */
} parlor_token;

/* A box beside the board, for captured pieces, dice or a line of text. A seat's panel whose tokens
 * have ids is its hand: it is drawn on that seat's side of the board, to pick from. */
typedef struct parlor_panel {
  const char* name;
  const char* title;
  const char* text; /* optional */
  int32_t seat;     /* whose it is, or PARLOR_NO_SEAT */
} parlor_panel;

enum {
  PARLOR_PICK_SITE = 0,  /* `name` is a site's */
  PARLOR_PICK_TOKEN = 1, /* `name` is a token's id */
  PARLOR_PICK_CHOICE = 2 /* `name` is shown on a button, with `glyph` if there is one */
};

/* One step of making a move by pointing. */
typedef struct parlor_pick {
  uint32_t kind;
  const char* name;
  const char* glyph; /* optional; a die's face or U+25CF, the filled circle, is drawn as a token */
} parlor_pick;

typedef struct parlor_view_sink {
  uint32_t size;
  void* context;
  void (*site)(void* context, const parlor_site* site);
  void (*token)(void* context, const parlor_token* token);
  void (*panel)(void* context, const parlor_panel* panel);
  /* Short text, such as a coordinate, centred in the cell whose top left corner is (x, y). */
  void (*label)(void* context, double x, double y, const char* text);
  /* One way to make a legal move; a move may have several. No way may begin another. A move
   * that gets none is picked by the site of its own name, or else by a button. */
  void (*picks)(void* context, parlor_move move, const parlor_pick* picks, uint32_t count);

  /* Since ABI 1.1, so call them only if `size` has room. */

  /* A straight line, over the sites and under the tokens. The centre of a site of one cell is at
   * (x + 0.5, y + 0.5). */
  void (*line)(void* context, double x1, double y1, double x2, double y2);
  /* More about the token that was given last: where it points, in degrees clockwise from up, which
   * turns with the board; and the colour of its glyph. */
  void (*token_style)(void* context, int32_t facing, parlor_colour ink);
} parlor_view_sink;

enum {
  PARLOR_EFFECT_SAY = 0,     /* words alone */
  PARLOR_EFFECT_PLACE = 1,   /* a token appears on each site */
  PARLOR_EFFECT_MOVE = 2,    /* a token travels from the first site, over the rest, to the last */
  PARLOR_EFFECT_REMOVE = 3,  /* the sites are cleared */
  PARLOR_EFFECT_CONVERT = 4, /* the tokens on the sites change */
  PARLOR_EFFECT_ROLL = 5,    /* chance has spoken */
  PARLOR_EFFECT_REVEAL = 6   /* something hidden on the sites shows itself or goes off */
};

typedef struct parlor_event {
  uint32_t effect;
  int32_t seat; /* who did it, or PARLOR_NO_SEAT */
  const char* const* sites;
  uint32_t site_count;
  const char* words; /* one line that starts with a capital and has no full stop */
} parlor_event;

typedef struct parlor_event_sink {
  void* context;
  void (*add)(void* context, const parlor_event* event);
} parlor_event_sink;

#endif
