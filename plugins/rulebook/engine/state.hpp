// A position, and a move as a number.
#pragma once

#include <algorithm>
#include <parlor/random.hpp>
#include <parlor/text.hpp>
#include <parlor/turn.hpp>

#include "model/book.hpp"

namespace rulebook {

using parlor::Bits;
using parlor::Move;

// The rule's number, where it starts and where it ends. A placement has the piece for its start.
struct Action {
  // In place of a rule.
  static constexpr int roll = 28;  // `to` is the total
  static constexpr int pass = 29;
  static constexpr int stop = 30;  // declines a follow-up
  static constexpr int swap = 31;

  int rule = 0;
  int from = 0;
  int to = 0;

  constexpr Move move() const { return static_cast<Move>((rule << 18) | (from << 9) | to); }
  static constexpr Action of(Move move) {
    return {static_cast<int>(move >> 18), static_cast<int>((move >> 9) & 511),
            static_cast<int>(move & 511)};
  }
  constexpr bool has_rule() const { return rule < most_rules; }
};

inline constexpr int no_rule = -1;
inline constexpr int not_rolled = -1;
inline constexpr int most_banned = 12;

// Besides the rule book's own, by their numbers.
inline constexpr int no_ending = -1;
inline constexpr int stuck_ending = most_rules;  // a seat has no move, and no ending says so

// All of a position that is not on the board.
struct Counters {
  std::uint8_t seat = 0;
  std::int8_t ending = no_ending;
  std::uint8_t subject = 0;  // the seat of which the ending is true
  std::int8_t put_out_by = no_ending;
  std::int8_t after = no_rule;  // the move that awaits its follow-up
  std::int16_t moved = no_site;
  std::int16_t origin = no_site;
  std::int16_t die = not_rolled;
  std::uint16_t quiet = 0;  // turns
  Mask applied = 0;         // the effects of the last move, within a turn
  std::uint8_t passes = 0;
  std::uint8_t banned_count = 0;
  std::uint8_t is_eventful = 0;  // this turn is not quiet
  std::uint8_t goes_again = 0;
  std::array<std::uint8_t, most_seats> out{};  // 1 for the first seat that lost, and so on
  std::array<std::uint16_t, most_seats> turns{};
  std::array<std::int16_t, most_seats> points{};
  std::array<std::array<std::uint8_t, most_pieces>, most_seats> hands{};
  std::array<Move, most_banned> banned{};  // they would repeat a position

  bool is_over() const { return ending != no_ending; }
};

// The same sites in another number of words.
template <int To, int From>
[[gnu::always_inline]] inline Bits<To> resized(const Bits<From>& sites) {
  Bits<To> result;
  for (int i = 0; i < std::min(To, From); ++i) result.words[i] = sites.words[i];
  return result;
}

template <int W>
struct State : Counters {
  Bits<W> occupied;  // by pieces and walls
  std::array<Bits<W>, most_seats> owned;
  std::array<Bits<W>, 3> kinds;  // the bits of each piece's kind
  Bits<W> walls;
  Bits<W> spent;    // in this turn's chain: what was hopped but still stands, and where it has been
  Bits<W> vacated;  // so far in the game
  // Further ends of the first banned move. So one piece, or one kind in hand, may have any number.
  Bits<W> banned_ends;

  Bits<W> bans_of(int rule, int from) const {
    Bits<W> ends;
    for (int i = 0; i < banned_count; ++i) {
      const Action action = Action::of(banned[i]);
      if (action.rule != rule || action.from != from) continue;
      ends.add(action.to);
      if (i == 0) ends |= banned_ends;
    }
    return ends;
  }

  void ban(Action action) {
    const Action first = Action::of(banned[0]);
    if (banned_count == 0) {
      banned_ends = {};
    } else if (action.rule == first.rule && action.from == first.from) {
      if (action.to != first.to) banned_ends.add(action.to);
      return;
    } else if (banned_count == most_banned) {
      throw parlor::Refusal("more than the limit of ", most_banned,
                            " moves of several pieces would repeat a board; use an ending such as "
                            "{lose: {repeats: 2}} instead of 'repetition: forbidden'");
    }
    banned[banned_count++] = action.move();
  }

  int owner_of(int site) const {
    for (int owner = 0; owner < most_seats; ++owner) {
      if (owned[owner].has(site)) return owner;
    }
    return nobody;
  }

  int kind_of(int site) const {
    if (walls.has(site)) return wall;
    return (kinds[0].has(site) ? 1 : 0) | (kinds[1].has(site) ? 2 : 0) |
           (kinds[2].has(site) ? 4 : 0);
  }

  Bits<W> pieces_of_kinds(Mask wanted) const {
    Bits<W> all;
    for (wanted &= bit(most_pieces) - 1; wanted != 0; wanted &= wanted - 1) {
      const int kind = std::countr_zero(wanted);
      Bits<W> these = occupied - walls;
      for (int plane = 0; plane < 3; ++plane)
        these &= has(kind, plane) ? kinds[plane] : ~kinds[plane];
      all |= these;
    }
    return all;
  }

  int in_hand(int holder, Mask wanted) const {
    int count = 0;
    for (int kind = 0; kind < most_pieces; ++kind)
      count += has(wanted, kind) ? hands[holder][kind] : 0;
    return count;
  }

  // On empty sites.
  [[gnu::always_inline]] void put(const Bits<W>& sites, int owner, int kind) {
    occupied |= sites;
    (kind == wall ? walls : owned[owner]) |= sites;
    if (kind % wall == 0) return;
    for (int plane = 0; plane < 3; ++plane) {
      if (has(kind, plane)) kinds[plane] |= sites;
    }
  }

  void clear(const Bits<W>& sites) {
    vacated |= sites & occupied;
    occupied -= sites;
    walls -= sites;
    for (Bits<W>& set : owned) set -= sites;
    for (Bits<W>& set : kinds) set -= sites;
  }
};

template <int To, int From>
State<To> resized(const State<From>& state) {
  State<To> result;
  static_cast<Counters&>(result) = state;
  result.occupied = resized<To>(state.occupied);
  for (int seat = 0; seat < most_seats; ++seat) result.owned[seat] = resized<To>(state.owned[seat]);
  for (int plane = 0; plane < 3; ++plane) result.kinds[plane] = resized<To>(state.kinds[plane]);
  result.walls = resized<To>(state.walls);
  result.spent = resized<To>(state.spent);
  result.vacated = resized<To>(state.vacated);
  result.banned_ends = resized<To>(state.banned_ends);
  return result;
}

// What text, views and editors work on, whatever the board's size.
using Position = State<widest>;

// Of the board and the hands.
template <int W>
std::uint64_t layout_key(const Book& book, const State<W>& state) {
  std::uint64_t key = 0;
  const auto add = [&key](const Bits<W>& sites) {
    for (const std::uint64_t word : sites.words)
      key = parlor::mix(key + parlor::golden_step + word);
  };
  add(state.occupied);
  for (int seat = 0; seat < book.seat_count; ++seat) add(state.owned[seat]);
  for (int plane = 0; plane < book.kind_planes; ++plane) add(state.kinds[plane]);
  if (book.from_hand != 0) key ^= parlor::hash_bytes(&state.hands, sizeof state.hands);
  return key;
}

// The first position of a turn has this key, but for what some rule books count besides.
inline std::uint64_t turn_key(std::uint64_t layout, int seat) { return layout + seat; }

template <int W>
std::uint64_t key_of(const Book& book, const State<W>& state) {
  const std::uint64_t key = turn_key(layout_key(book, state), state.seat);
  // Superko asks for a layout alone, so there the first position of a turn has no more in its key.
  const bool is_mid_turn = state.after != no_rule || state.die != not_rolled;
  if (book.forbids_repetition && !is_mid_turn && state.passes == 0 && !state.is_over()) return key;
  struct {
    std::array<std::uint16_t, most_seats> turns;
    std::array<std::int16_t, most_seats> points;
    std::array<std::uint8_t, most_seats> out;
    std::array<std::int16_t, 6> others;
  } const rest{state.turns,
               state.points,
               state.out,
               {state.after, state.moved, state.origin, state.die, state.passes, state.goes_again}};
  const std::uint64_t spent =
      is_mid_turn ? parlor::hash_bytes(&state.spent, sizeof state.spent) : 0;
  return parlor::mix(key ^ spent, parlor::hash_bytes(&rest, sizeof rest) + state.applied);
}

}  // namespace rulebook
