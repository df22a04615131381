// What one move does to the board, and its effects. Whose turn it then is, turns.hpp says.
#pragma once

#include "engine/ways.hpp"

namespace rulebook {

template <int W>
void add_points(State<W>& state, int points) {
  std::int16_t& total = state.points[state.seat];
  total = static_cast<std::int16_t>(std::clamp(total + points, -Range::endless, Range::endless));
}

// The seat to move takes what stands on some sites.
template <int W>
[[gnu::noinline]] void capture(const Book& book, State<W>& state, const Bits<W>& sites) {
  const Bits<W> pieces = (sites & state.occupied) - state.walls;
  // A seat gains nothing by its own pieces, unless it plays alone.
  const Bits<W> booty = book.seat_count == 1 ? pieces : pieces - state.owned[state.seat];
  add_points(state, book.points_per_capture * booty.count());
  const Bits<W> held = book.spoils == Spoils::none   ? Bits<W>()
                       : book.spoils == Spoils::kept ? booty
                                                     : pieces;
  held.for_each([&](int site) {
    const int holder = book.spoils == Spoils::kept ? state.seat : state.owner_of(site);
    std::uint8_t& count = state.hands[holder][kind_for(book, holder, state.kind_of(site))];
    count = static_cast<std::uint8_t>(std::min(count + 1, most_in_hand));
  });
  state.clear(sites);
  state.is_eventful = 1;
}

// Moves the piece on a site one step on, and those ahead of it before it.
template <int W>
void shove(const Book& book, State<W>& state, int site, int direction) {
  const int next = book.board.next(site, direction);
  if (next == no_site) return capture(book, state, Bits<W>::of(site));
  if (state.occupied.has(next)) shove(book, state, next, direction);
  state.put(Bits<W>::of(next), state.owner_of(site), state.kind_of(site));
  state.clear(Bits<W>::of(site));
}

template <int W>
[[gnu::noinline]] void travel(const Book& book, State<W>& state, Action action) {
  const MoveRule& rule = rule_of(book, state, action.rule);
  const int kind = state.kind_of(action.from);
  if (rule.kind == MoveRule::Kind::hop) {
    const int hurdle = hurdle_of(book, state, action);
    const bool is_enemy = !state.owned[state.seat].has(hurdle) && !state.walls.has(hurdle);
    if (rule.capture == Capture::none || (rule.capture == Capture::may && !is_enemy)) {
      if (rule.is_chain) state.spent.add(action.from);  // or else it could hop to and fro for ever
    } else if (rule.lifts_late) {
      state.spent.add(hurdle);
    } else {
      capture(book, state, Bits<W>::of(hurdle));
    }
  } else if (rule.kind == MoveRule::Kind::push) {
    shove(book, state, action.to, push_direction(book.board, state, rule, action));
  } else if (state.occupied.has(action.to)) {
    capture(book, state, Bits<W>::of(action.to));
  } else if (rule.is_chain) {
    state.spent.add(action.from);
  }
  state.clear(Bits<W>::of(action.from));
  state.put(Bits<W>::of(action.to), state.seat, kind);
  if (has(book.resets_quiet_moves, kind)) state.is_eventful = 1;
}

// Without its effects.
template <int W>
[[gnu::always_inline]] inline void shift_pieces(const Book& book, State<W>& state, Action action) {
  const MoveRule& rule = rule_of(book, state, action.rule);
  if (rule.travels()) {
    travel(book, state, action);
  } else if (rule.adds()) {
    if (rule.capture != Capture::none && state.occupied.has(action.to))
      capture(book, state, Bits<W>::of(action.to));
    if (has(book.from_hand, action.from)) --state.hands[state.seat][action.from];
    state.put(Bits<W>::of(action.to), state.seat, action.from);
    state.is_eventful = 1;
  } else {
    capture(book, state, Bits<W>::of(action.to));
  }
  state.moved = static_cast<std::int16_t>(action.to);
  state.origin = static_cast<std::int16_t>(rule.travels() ? action.from : no_site);
}

template <int W>
void flip(const Book& book, State<W>& state, const Bits<W>& sites) {
  for (Bits<W>& pieces : state.owned) pieces -= sites;
  state.owned[state.seat] |= sites;
  if (book.kind_planes == 0) return;
  const Bits<W> foreign = sites - state.pieces_of_kinds(book.roles[state.seat].pieces);
  state.clear(foreign);
  state.put(foreign, state.seat, first_piece(book, state.seat));
}

// Returns whether it changed anything.
template <int W>
[[gnu::noinline]] bool apply(const Book& book, State<W>& state, const EffectRule& effect) {
  if (!allows(book, state, effect.guard)) return false;
  Bits<W> sites = worked_out(book.board, state, effect.region);
  switch (effect.kind) {
    case EffectRule::Kind::capture:
      sites &= state.occupied;
      if (sites.any()) capture(book, state, sites);
      break;
    case EffectRule::Kind::flip:
      sites &= state.occupied - state.walls - state.owned[state.seat];
      flip(book, state, sites);
      break;
    case EffectRule::Kind::put_walls:
      sites -= state.occupied;
      state.put(sites, nobody, wall);
      if (sites.any()) state.is_eventful = 1;
      break;
    case EffectRule::Kind::score:
      add_points(state, effect.points);
      return true;
    case EffectRule::Kind::extra_turn:
      state.goes_again = 1;
      return true;
  }
  return sites.any();
}

template <int W>
[[gnu::always_inline]] inline void act(const Book& book, State<W>& state, Action action) {
  const Role& role = book.roles[state.seat];
  shift_pieces(book, state, action);
  state.applied = 0;
  for (Mask effects = role.moves[action.rule].effects; effects != 0; effects &= effects - 1) {
    const int effect = std::countr_zero(effects);
    if (apply(book, state, role.effects[effect])) state.applied |= bit(effect);
  }
}

// What happens to the board when a turn ends: hopped pieces go, and pieces are promoted.
template <int W>
[[gnu::noinline]] void tidy_board(const Book& book, State<W>& state) {
  if ((state.spent & state.occupied).any()) capture(book, state, state.spent);
  state.spent = {};
  Bits<W> waiting = state.owned[state.seat];
  for (const Promotion& promotion : book.roles[state.seat].promotions) {
    Bits<W> sites = waiting & sites_in(book.board, state, promotion.zone);
    if (sites.any()) sites &= state.pieces_of_kinds(bit(promotion.from));
    if (sites.empty()) continue;
    state.clear(sites);
    state.put(sites, state.seat, promotion.to);
    state.is_eventful = 1;
    waiting -= sites;
  }
}

}  // namespace rulebook
