/* Extension: a state as a row of bits, from which a model learns to judge it. Without it the host
 * takes the state's bytes, and learns more slowly. */
#ifndef PARLOR_ABI_FEATURES_H
#define PARLOR_ABI_FEATURES_H

#include "game.h"

#define PARLOR_FEATURES "parlor.features/1"

enum { PARLOR_MAX_FEATURES = 65536, PARLOR_STAGES = 8 };

/* The row begins with planes, each with a bit for every site. The extras follow. */
typedef struct parlor_feature_layout {
  uint32_t planes;
  uint32_t sites; /* a multiple of 64 */
  uint32_t extras;
  /* The board, for programs that learn from pictures: the site of a square is
   * `rank * stride + file`. All three are 0 if the sites form no rectangle. */
  uint32_t width;
  uint32_t height;
  uint32_t stride;
} parlor_feature_layout;

/* Each `images` has, for every site, the site that it turns into. */
typedef struct parlor_symmetry_sink {
  void* context;
  /* A mirror or a turn of the board that changes no position's worth. */
  void (*symmetry)(void* context, const uint32_t* images);
  /* Where all seats play by the same rules, call it once for each in turn, with what makes the
   * board look as it does to the first. They then share what they learn. */
  void (*frame)(void* context, const uint32_t* images);
} parlor_symmetry_sink;

typedef struct parlor_features {
  /* It fills `layout` before it uses `out`. */
  parlor_status (*layout)(const parlor_rules* rules, parlor_feature_layout* layout,
                          const parlor_symmetry_sink* out, parlor_error* error);

  /* Sets bits in `words`, which are zero and have room for the layout. What is `seat`'s own comes
   * first, then what is the next seat's. `stage` rises from 0 as a game goes on, and is less than
   * PARLOR_STAGES. Bots call it very often, on any state. */
  parlor_status (*features)(const parlor_rules* rules, const parlor_state* state, int32_t seat,
                            uint64_t* words, uint32_t word_count, uint32_t* stage,
                            parlor_error* error);
} parlor_features;

#endif
