/* Kalah, in plain C on abi.h alone: only the required functions, and counts on sites. */
#include <parlor/abi.h>
#include <stdio.h>
#include <stdlib.h>

/* Holes 0 to 5 are South's pits and 6 its store; 7 to 13 are North's. Sowing counts upwards. */
enum { PITS = 6, SIDE = PITS + 1, HOLES = 2 * SIDE };

typedef struct {
  int seeds;
} kalah_rules;

typedef struct {
  uint8_t holes[HOLES];
  uint8_t mover;
} kalah_state;

static const parlor_seat seats[] = {{"south", 0xC8702D, 'S'}, {"north", 0x3F7CAC, 'N'}};
static const char* const hole_names[HOLES] = {"s1", "s2", "s3", "s4", "s5", "s6", "south-store",
                                              "n1", "n2", "n3", "n4", "n5", "n6", "north-store"};

static int store_of(int seat) { return (seat * SIDE) + PITS; }

static int seeds_in_pits(const kalah_state* state, int seat) {
  int seeds = 0;
  for (int pit = 0; pit < PITS; ++pit) seeds += state->holes[(seat * SIDE) + pit];
  return seeds;
}

static parlor_status create(const parlor_value* options, const parlor_fault_sink* faults,
                            parlor_rules** rules, parlor_outline* outline, parlor_error* error) {
  (void)faults;
  kalah_rules* made = malloc(sizeof *made);
  if (made == NULL) {
    snprintf(error->message, sizeof error->message, "out of memory");
    return PARLOR_FAILED;
  }
  made->seeds = (int)options->items[0].integer;
  *rules = made;
  outline->state_size = sizeof(kalah_state);
  outline->max_moves = PITS;
  outline->seats = seats;
  outline->seat_count = 2;
  outline->full_score = 2 * PITS * made->seeds;
  return PARLOR_OK;
}

static parlor_status start(const parlor_rules* rules, uint64_t seed, parlor_state* bytes,
                           parlor_error* error) {
  (void)seed, (void)error;
  kalah_state* state = bytes;
  for (int hole = 0; hole < HOLES; ++hole) {
    if (hole % SIDE != PITS) state->holes[hole] = (uint8_t)((const kalah_rules*)rules)->seeds;
  }
  return PARLOR_OK;
}

static parlor_status turn(const parlor_rules* rules, const parlor_state* bytes, parlor_move* moves,
                          parlor_turn* out, parlor_error* error) {
  (void)rules, (void)error;
  const kalah_state* state = bytes;
  *out = (parlor_turn){.seat = state->mover};
  for (int hole = state->mover * SIDE; hole < store_of(state->mover); ++hole) {
    if (state->holes[hole] == 0) continue;
    if (moves != NULL) moves[out->move_count] = (parlor_move)hole;
    ++out->move_count;
  }
  out->actor = out->move_count > 0 ? PARLOR_ACTOR_SEAT : PARLOR_ACTOR_NOBODY;
  return PARLOR_OK;
}

static parlor_status play(const parlor_rules* rules, parlor_state* bytes, parlor_move move,
                          parlor_error* error) {
  (void)rules, (void)error;
  kalah_state* state = bytes;
  const int seat = state->mover;
  int hole = (int)move;
  int seeds = state->holes[hole];
  state->holes[hole] = 0;
  while (seeds > 0) {
    hole = (hole + 1) % HOLES;
    if (hole == store_of(1 - seat)) continue;
    ++state->holes[hole];
    --seeds;
  }

  const int opposite = (2 * PITS) - hole;
  if (hole != store_of(seat)) {
    if (hole / SIDE == seat && state->holes[hole] == 1 && state->holes[opposite] > 0) {
      state->holes[store_of(seat)] += 1 + state->holes[opposite];
      state->holes[hole] = state->holes[opposite] = 0;
    }
    state->mover = (uint8_t)(1 - seat);
  }

  if (seeds_in_pits(state, 0) == 0 || seeds_in_pits(state, 1) == 0) {
    for (int pit = 0; pit < HOLES; ++pit) {
      if (pit % SIDE == PITS) continue;
      state->holes[store_of(pit / SIDE)] += state->holes[pit];
      state->holes[pit] = 0;
    }
  }
  return PARLOR_OK;
}

static parlor_status standings(const parlor_rules* rules, const parlor_state* bytes,
                               parlor_standing* out, const char** reason, parlor_error* error) {
  (void)rules, (void)error;
  const kalah_state* state = bytes;
  for (int seat = 0; seat < 2; ++seat) {
    out[seat].score = state->holes[store_of(seat)];
    out[seat].rank = state->holes[store_of(1 - seat)] > out[seat].score ? 2 : 1;
  }
  *reason = "a side is empty";
  return PARLOR_OK;
}

static parlor_status name_move(const parlor_rules* rules, const parlor_state* state,
                               parlor_move move, uint32_t style, const parlor_viewer* viewer,
                               const parlor_writer* out, parlor_error* error) {
  (void)rules, (void)state, (void)style, (void)viewer, (void)error;
  out->write(out->context, hole_names[move], 2);
  return PARLOR_OK;
}

static parlor_status view(const parlor_rules* rules, const parlor_state* bytes,
                          const parlor_viewer* viewer, const parlor_view_sink* out,
                          parlor_error* error) {
  (void)rules, (void)viewer, (void)error;
  const kalah_state* state = bytes;
  out->site(out->context,
            &(parlor_site){
                .width = PITS + 2, .height = 2, .flags = PARLOR_SITE_BACKDROP, .tint = 0x8A5A2B});
  for (int hole = 0; hole < HOLES; ++hole) {
    const int seat = hole / SIDE;
    const int is_store = hole % SIDE == PITS;
    const double x = seat == 0 ? 1 + hole : HOLES - 1 - hole;
    out->site(out->context, &(parlor_site){.name = hole_names[hole],
                                           .x = x,
                                           .y = seat == 0 && !is_store ? 1 : 0,
                                           .width = 1,
                                           .height = is_store ? 2 : 1,
                                           .shape = PARLOR_SHAPE_CIRCLE,
                                           .tint = 0xD9B382});
    out->token(out->context, &(parlor_token){.site = hole_names[hole],
                                             .seat = seat,
                                             .look = PARLOR_LOOK_PILE,
                                             .count = state->holes[hole],
                                             .label = "seeds"});
    if (!is_store) out->label(out->context, x, seat == 0 ? 2 : -1, hole_names[hole]);
  }
  return PARLOR_OK;
}

const parlor_game* parlor_game_entry(void) {
  static const parlor_value usual_seeds = {.kind = PARLOR_VALUE_INTEGER, .integer = 4};
  static const parlor_option options[] = {{.name = "seeds",
                                           .help = "Seeds in each pit at the start",
                                           .type = PARLOR_TYPE_INTEGER,
                                           .flags = PARLOR_OPTION_MAIN,
                                           .minimum = 1,
                                           .maximum = 12,
                                           .default_value = &usual_seeds}};
  static const parlor_game game = {
      .abi_major = PARLOR_ABI_MAJOR,
      .abi_minor = PARLOR_ABI_MINOR,
      .size = sizeof(parlor_game),
      .rules_version = 1,
      .name = "kalah",
      .summary = "Sow seeds around the board and fill your store",
      .how_to_play =
          "Empty one of your pits and sow its seeds anticlockwise, one a hole, past your rival's "
          "store. If the last lands "
          "in your store, move again. If it lands in an empty pit of yours that faces seeds, it "
          "and they go to your store. "
          "When one side is empty, the other keeps what is on its own, and the fuller store wins.",
      .notation = "A move is a pit: s1 to s6, or n1 to n6.",
      .options = options,
      .option_count = 1,
      .create = create,
      .destroy = free,
      .start = start,
      .turn = turn,
      .play = play,
      .standings = standings,
      .name_move = name_move,
      .view = view,
  };
  return &game;
}
