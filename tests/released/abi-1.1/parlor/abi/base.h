/* The small types that every part of the boundary uses. */
#ifndef PARLOR_ABI_BASE_H
#define PARLOR_ABI_BASE_H

#include <stddef.h>
#include <stdint.h>

/* A module's own, immutable description of one variant. The host never looks inside. */
typedef void parlor_rules;

/* `state_size` bytes, aligned to 64, with no pointer into themselves. The host copies them. */
typedef void parlor_state;

/* A move or a chance outcome. Only the module knows what the bits mean. */
typedef uint32_t parlor_move;

/* 0xRRGGBB. Zero means "none given", so write black as 0x010101. */
typedef uint32_t parlor_colour;

enum { PARLOR_NO_SEAT = -1 };

typedef int32_t parlor_status;
enum {
  PARLOR_OK = 0,
  PARLOR_REFUSED = 1, /* the user's input is at fault */
  PARLOR_FAILED = 2   /* the module is at fault */
};

/* Filled by any function that does not return PARLOR_OK. */
typedef struct parlor_error {
  char message[512];
} parlor_error;

/* Collects text, in as many pieces as the module likes. */
typedef struct parlor_writer {
  void* context;
  void (*write)(void* context, const char* text, size_t length);
} parlor_writer;

/* Whose eyes an answer is for. It may show nothing that this viewer does not know. */
typedef struct parlor_viewer {
  int32_t seat;        /* PARLOR_NO_SEAT for the public */
  int32_t reveal;      /* not zero: show every secret */
  const char* symbols; /* one ASCII character for each seat, to mark its tokens in text */
} parlor_viewer;

#endif
