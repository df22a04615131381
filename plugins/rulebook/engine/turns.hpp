// The course of a game: whose turn it is, when a turn is over, and when the game is.
#pragma once

#include <parlor/repetition.hpp>

#include "engine/moves.hpp"

namespace rulebook {

inline int seats_left(const Book& book, const Counters& state) {
  return static_cast<int>(std::count(state.out.begin(), state.out.begin() + book.seat_count, 0));
}

[[gnu::always_inline]] inline int seat_after(const Book& book, const Counters& state, int seat) {
  do {
    seat = seat + 1 == book.seat_count ? 0 : seat + 1;
  } while (state.out[seat] != 0);
  return seat;
}

inline int seat_before(const Book& book, const Counters& state, int seat) {
  do {
    seat = (seat == 0 ? book.seat_count : seat) - 1;
  } while (state.out[seat] != 0);
  return seat;
}

inline bool awaits_roll(const Book& book, const Counters& state) {
  return !book.rolls.empty() && state.die == not_rolled;
}

inline bool may_swap(const Book& book, const Counters& state) {
  return !book.swap_image.empty() && state.seat == 1 && state.turns[1] == 0 &&
         state.after == no_rule;
}

// With any roll of the dice.
template <int W>
[[gnu::noinline]] bool could_move(const Book& book, State<W> state, int seat) {
  if (seat != state.seat) state.banned_count = 0;
  state.seat = static_cast<std::uint8_t>(seat);
  for (const auto& roll : book.rolls) {
    state.die = static_cast<std::int16_t>(roll.first);
    if (can_act(book, state)) return true;
  }
  return book.rolls.empty() && can_act(book, state);
}

// The seat to move has no move. Returns whether it passes, or else the game cannot go on for it.
template <int W>
[[gnu::noinline]] bool must_pass(const Book& book, const State<W>& state) {
  if (book.passing != Passing::when_stuck) return book.passing == Passing::always;
  for (int seat = 0; seat < book.seat_count; ++seat) {
    if (state.out[seat] == 0 && could_move(book, state, seat)) return true;
  }
  return false;
}

template <int W>
[[gnu::noinline]] bool is_stuck(const Book& book, const State<W>& state) {
  return !awaits_roll(book, state) && state.after == no_rule && !may_swap(book, state) &&
         !can_act(book, state) && !must_pass(book, state);
}

inline int ending_when_stuck(const Book& book, int seat) {
  const std::vector<Ending>& endings = book.roles[seat].endings;
  for (int number = 0; number < std::ssize(endings); ++number) {
    if (endings[number].needs_no_move && endings[number].is_for_seat) return number;
  }
  return stuck_ending;
}

// Among three or more, a seat that loses is out, and the others play on.
inline bool only_puts_out(const Book& book, const Counters& state, int number, int seat) {
  return number < most_rules && book.roles[seat].endings[number].outcome == Outcome::lose &&
         seats_left(book, state) > 2;
}

inline void conclude(const Book& book, Counters& state, int number, int seat) {
  if (only_puts_out(book, state, number, seat)) {
    state.out[seat] = static_cast<std::uint8_t>(book.seat_count - seats_left(book, state) + 1);
    state.put_out_by = static_cast<std::int8_t>(number);
  } else {
    state.ending = static_cast<std::int8_t>(number);
    state.subject = static_cast<std::uint8_t>(seat);
  }
}

// Tries the endings in order: each for the seat to move, and then for the others.
template <int W>
[[gnu::always_inline]] inline void judge(const Book& book, State<W>& state, int repeats = 0) {
  const int count = static_cast<int>(book.endings.size());
  for (int number = 0; number < count; ++number) {
    int seat = state.seat;
    for (int tried = 0; tried < book.seat_count;
         ++tried, seat = seat + 1 == book.seat_count ? 0 : seat + 1) {
      const Ending& ending = book.roles[seat].endings[number];
      if (ending.needs_history != (repeats > 0) || ending.needs_no_move) break;
      if (tried > 0 && ending.is_for_mover && state.moved != no_site) break;
      if (!ending.is_for_seat || state.out[seat] != 0 ||
          !holds(book, state, seat, ending.condition, repeats))
        continue;
      conclude(book, state, number, seat);
      if (state.is_over()) return;
    }
  }
}

// A seat with no move is mostly found when its moves are listed. That is too late where it is to
// drop out, or where an ending that comes later has just applied.
template <int W>
[[gnu::noinline]] void judge_next_seat(const Book& book, State<W>& state) {
  for (;;) {
    const int number = ending_when_stuck(book, state.seat);
    const bool matters =
        state.is_over() ? number < state.ending && !only_puts_out(book, state, number, state.seat)
                        : only_puts_out(book, state, number, state.seat);
    if (!matters || !is_stuck(book, state)) return;
    conclude(book, state, number, state.seat);
    if (state.is_over()) return;
    state.seat = static_cast<std::uint8_t>(seat_after(book, state, state.seat));
    state.die = not_rolled;
    state.banned_count = 0;
  }
}

template <int W>
[[gnu::always_inline]] inline void end_turn(const Book& book, State<W>& state, bool has_passed) {
  if (!book.only_adds) tidy_board(book, state);
  state.after = no_rule;
  if (state.turns[state.seat] < book.counted_turns) ++state.turns[state.seat];
  if (book.counts_passes) state.passes = has_passed ? std::min(state.passes + 1, most_seats) : 0;
  if (book.counts_quiet_moves)
    state.quiet = state.is_eventful != 0 ? 0 : std::min(state.quiet + 1, Range::endless);
  judge(book, state);
  if (state.goes_again == 0 || state.out[state.seat] != 0)
    state.seat = static_cast<std::uint8_t>(seat_after(book, state, state.seat));
  if (!book.remembers_last_move) state.moved = state.origin = no_site;
  state.die = not_rolled;
  state.applied = state.is_eventful = state.goes_again = 0;
  if (state.is_over() || book.seat_count > 2) judge_next_seat(book, state);
}

// The second seat takes over the first one's opening.
template <int W>
[[gnu::noinline]] void swap_sides(const Book& book, State<W>& state) {
  const State<W> before = state;
  state.clear(before.occupied);
  before.occupied.for_each([&](int site) {
    state.put(Bits<W>::of(book.swap_image[site]), 1 - before.owner_of(site), before.kind_of(site));
  });
  state.vacated = resized<W>(book.board.all);
  std::swap(state.hands[0], state.hands[1]);
  std::swap(state.points[0], state.points[1]);
  for (std::int16_t* site : {&state.moved, &state.origin}) {
    if (*site != no_site) *site = static_cast<std::int16_t>(book.swap_image[*site]);
  }
  // The first seat has not had a turn of its own yet.
  state.turns[0] = 0;
}

// Returns the effects that applied.
template <int W>
[[gnu::noinline]] Mask play(const Book& book, State<W>& state, Move move) {
  const Action action = Action::of(move);
  if (action.rule == Action::roll) {
    state.die = static_cast<std::int16_t>(action.to);
    if (book.seat_count > 2) judge_next_seat(book, state);
    return 0;
  }
  state.banned_count = 0;
  if (action.rule == Action::swap) swap_sides(book, state);
  if (action.rule == Action::pass) state.moved = state.origin = no_site;
  if (action.has_rule()) act(book, state, action);
  const Mask applied = action.has_rule() ? state.applied : 0;
  if (action.has_rule() && rule_of(book, state, action.rule).followers != 0) {
    state.after = static_cast<std::int8_t>(action.rule);
    if (can_act(book, state)) return applied;
  }
  end_turn(book, state, action.rule == Action::pass);
  return applied;
}

// A follow-up may be declined if all that are on offer may.
inline bool may_stop(const Role& role, int after, Mask offered) {
  for (; offered != 0; offered &= offered - 1) {
    const int number = std::countr_zero(offered);
    const MoveRule& rule = role.moves[number];
    if (!(rule.is_chain && number == after ? rule.may_break_chain : rule.is_optional)) return false;
  }
  return true;
}

template <int W>
[[gnu::noinline]] parlor::Actor turn(const Book& book, const State<W>& state,
                                     parlor::MoveList& moves) {
  if (state.is_over()) return parlor::game_over();
  if (awaits_roll(book, state)) {
    for (const auto& roll : book.rolls) moves.add(Action{Action::roll, 0, roll.first}.move());
    return parlor::chance_for(state.seat);
  }
  const Role& role = book.roles[state.seat];
  const Mask offered = Lister<W>(book, state, &moves).list();
  if (state.after != no_rule) {
    if (may_stop(role, state.after, offered)) moves.add(Action{Action::stop}.move());
    return parlor::turn_of(state.seat);
  }
  if (offered == 0 ? must_pass(book, state)
                   : book.passing == Passing::always && (offered & role.openers[0]) == 0)
    moves.add(Action{Action::pass}.move());
  if (may_swap(book, state)) moves.add(Action{Action::swap}.move());
  return moves.empty() ? parlor::game_over() : parlor::turn_of(state.seat);
}

// Whether a move would end its turn with a board that has stood before.
template <int W>
bool repeats_board(const Book& book, State<W> state, Move move, const parlor::Repetition& history) {
  play(book, state, move);
  const std::uint64_t layout = layout_key(book, state);
  for (int seat = 0; seat < book.seat_count && state.after == no_rule; ++seat) {
    if (history.has_occurred(turn_key(layout, seat))) return true;
  }
  return false;
}

template <int W>
[[gnu::noinline]] void ban_repetitions(const Book& book, State<W>& state,
                                       const parlor::Repetition& history) {
  // A ban may bring up moves of a lower priority, which need the same test.
  for (bool has_banned = true; has_banned;) {
    has_banned = false;
    std::array<Move, most_moves_without_repetition> room;
    parlor::MoveList moves(room);
    Lister<W>(book, state, &moves).list();
    for (const Move move : moves.moves()) {
      // A piece that lands where none has ever stood makes a new board.
      const Action action = Action::of(move);
      if (book.keeps_moved_piece && !(state.vacated | state.occupied).has(action.to)) continue;
      if (!repeats_board(book, state, move, history)) continue;
      state.ban(action);
      has_banned = true;
    }
  }
}

template <int W>
[[gnu::noinline]] void adjudicate(const Book& book, State<W>& state,
                                  const parlor::Repetition& history) {
  if (state.is_over()) return;
  if (history.count > 0 && book.counts_repeats && state.after == no_rule &&
      state.die == not_rolled) {
    // It is the seat which has just moved that repeats.
    const std::uint8_t next = state.seat;
    state.seat = static_cast<std::uint8_t>(seat_before(book, state, next));
    judge(book, state, history.count + 1);
    state.seat =
        state.out[next] == 0 ? next : static_cast<std::uint8_t>(seat_after(book, state, next));
  }
  // A seat whose every move is banned may drop out, and then the next one's moves need the test.
  for (int tested = nobody; !state.is_over() && tested != state.seat;) {
    tested = state.seat;
    if (book.forbids_repetition && !awaits_roll(book, state)) ban_repetitions(book, state, history);
    if (book.seat_count > 2 && !state.is_over()) judge_next_seat(book, state);
  }
}

}  // namespace rulebook
