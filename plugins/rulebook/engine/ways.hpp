// Where one rule lets a piece go, before priorities and prohibitions.
#pragma once

#include "engine/conditions.hpp"

namespace rulebook {

template <int W>
[[gnu::always_inline]] inline const MoveRule& rule_of(const Book& book, const State<W>& state,
                                                      int rule) {
  return book.roles[state.seat].moves[rule];
}

template <int W>
bool is_chaining(const State<W>& state, int rule) {
  return state.after == rule;
}

// A piece that is dropped falls as far as it can.
template <int W>
[[gnu::always_inline]] inline Bits<W> resting_places(const Board& board, const State<W>& state,
                                                     const Heading& down) {
  Bits<W> covered = state.occupied;
  for (Bits<W> rim = covered; rim.any(); covered |= rim) rim = stepped(board, rim, down) - covered;
  const Bits<W> open = resized<W>(board.all) - covered;
  return open - stepped(board, open, board.directions[down.direction ^ 1]);
}

// The sites on which the rule may end, whichever piece makes it.
template <int W>
[[gnu::always_inline]] inline Bits<W> landings(const Book& book, const State<W>& state,
                                               const MoveRule& rule) {
  Bits<W> sites = sites_in(book.board, state, rule.to) - state.spent;
  if (rule.kind == MoveRule::Kind::fall)
    sites &= resting_places(book.board, state, rule.headings[0]);
  return sites;
}

// The pieces that may travel by it.
template <int W>
[[gnu::always_inline]] inline Bits<W> travellers(const Book& book, const State<W>& state,
                                                 int number) {
  const MoveRule& rule = rule_of(book, state, number);
  Bits<W> pieces = state.owned[state.seat] - state.spent;
  if (rule.picks_pieces) pieces &= state.pieces_of_kinds(rule.pieces);
  if (has(rule.pieces, wall)) pieces |= state.walls - state.spent;
  if (rule.is_chain && is_chaining(state, number)) return pieces & Bits<W>::of(state.moved);
  return pieces & sites_in(book.board, state, rule.from);
}

// The kinds that it may place.
template <int W>
[[gnu::always_inline]] inline Mask placeable(const Book& book, const State<W>& state,
                                             const MoveRule& rule) {
  Mask kinds = rule.pieces;
  for (Mask held = kinds & book.from_hand; held != 0; held &= held - 1) {
    if (state.hands[state.seat][std::countr_zero(held)] == 0) kinds &= ~bit(std::countr_zero(held));
  }
  return kinds;
}

// Whether a rule lets a piece set out in a direction. A straight one keeps that of the move before
// it.
template <int W>
[[gnu::always_inline]] inline bool may_head(const Board& board, const State<W>& state,
                                            const MoveRule& rule, int from,
                                            const Heading& heading) {
  if (!heading.from.has(from)) return false;
  if (!rule.is_straight || state.after == no_rule) return true;
  int site = state.origin;
  while (site != no_site && site != state.moved) site = board.next(site, heading.direction);
  return site != no_site;
}

// How many pieces a step in a direction shoves, or 0 if it may not.
template <int W>
int row_ahead(const Board& board, const State<W>& state, const MoveRule& rule, int from,
              int direction) {
  const Bits<W> pieces = state.occupied - state.walls;
  const Bits<W>& own = state.owned[state.seat];
  const int length = run_from(board, pieces, from, direction);
  const int own_length = run_from(board, own, from, direction);
  int last = from;
  int enemies = 0;
  for (int i = 0; i < length; ++i) enemies += own.has(last = board.next(last, direction)) ? 0 : 1;
  const int beyond = board.next(last, direction);
  // Only an enemy is pushed off the board.
  if (!rule.pushed.has(length) || (beyond == no_site ? own.has(last) : state.walls.has(beyond)))
    return 0;
  const bool is_in_order = own_length + enemies == length && rule.pushed_own.has(own_length) &&
                           rule.pushed_enemy.has(enemies);
  return is_in_order || !rule.pushes_in_order ? length : 0;
}

template <int W>
Bits<W> pushes(const Board& board, const State<W>& state, const MoveRule& rule, int from) {
  Bits<W> targets;
  for (const Heading& heading : rule.headings) {
    if (may_head(board, state, rule, from, heading) &&
        row_ahead(board, state, rule, from, heading.direction) > 0)
      targets.add(board.next(from, heading.direction));
  }
  return targets;
}

// The direction in which a push goes.
template <int W>
int push_direction(const Board& board, const State<W>& state, const MoveRule& rule, Action push) {
  return std::ranges::find_if(rule.headings,
                              [&](const Heading& heading) {
                                return may_head(board, state, rule, push.from, heading) &&
                                       board.next(push.from, heading.direction) == push.to &&
                                       row_ahead(board, state, rule, push.from, heading.direction) >
                                           0;
                              })
      ->direction;
}

// `passable` are the sites that it may pass.
template <int W>
Bits<W> slides(const Board& board, const State<W>& state, const MoveRule& rule, int from,
               const Bits<W>& passable) {
  Bits<W> targets;
  for (const Heading& heading : rule.headings) {
    if (!may_head(board, state, rule, from, heading)) continue;
    Range distance = rule.distance;
    if (rule.length == MoveRule::Length::farthest) {
      distance.least = distance.most = run_from(board, passable, from, heading.direction);
    } else if (rule.length != MoveRule::Length::fixed) {
      distance.least = distance.most =
          rule.length == MoveRule::Length::die
              ? state.die
              : (resized<W>(rule.lines[(heading.direction / 2 * board.size()) + from]) &
                 (state.occupied - state.walls))
                    .count();
    }
    int site = from;
    for (int steps = 1; steps <= distance.most; ++steps) {
      site = board.next(site, heading.direction);
      if (site == no_site) break;
      if (steps >= distance.least) targets.add(site);
      if (!passable.has(site)) break;
    }
  }
  return targets;
}

// The first thing in a direction, if a hop may go that far.
template <int W>
[[gnu::always_inline]] inline int hurdle_ahead(const Board& board, const State<W>& state, int from,
                                               int direction, int reach) {
  int site = from;
  for (int steps = 1; steps <= reach && (site = board.next(site, direction)) != no_site; ++steps) {
    if (state.occupied.has(site)) return site;
  }
  return no_site;
}

// Calls `visit(hurdle, site)` for each hop.
template <int W, class Visit>
[[gnu::always_inline]] inline void for_each_hop(const Book& book, const State<W>& state, int number,
                                                int from, const Bits<W>& hurdles, Visit visit) {
  const Board& board = book.board;
  const MoveRule& rule = rule_of(book, state, number);
  for (const Heading& heading : rule.headings) {
    if (!may_head(board, state, rule, from, heading)) continue;
    const int hurdle = hurdle_ahead(board, state, from, heading.direction, rule.distance.most);
    if (hurdle == no_site || !hurdles.has(hurdle)) continue;
    int site = hurdle;
    for (int steps = 0; steps < rule.distance.most; ++steps) {
      site = board.next(site, heading.direction);
      if (site == no_site || state.occupied.has(site)) break;
      visit(hurdle, site);
    }
  }
}

// What a slide may pass, or what a hop may go over.
template <int W>
[[gnu::always_inline]] inline Bits<W> crossable(const Book& book, const State<W>& state,
                                                const MoveRule& rule) {
  return rule.kind == MoveRule::Kind::leap ? Bits<W>()
                                           : sites_in(book.board, state, rule.over) - state.spent;
}

// Where a piece must stand for the rule to give it a move. It spares asking most pieces one by one.
template <int W>
[[gnu::noinline]] Bits<W> promising_starts(const Board& board, const MoveRule& rule,
                                           const Bits<W>& over, const Bits<W>& ends) {
  const bool is_hop = rule.kind == MoveRule::Kind::hop;
  if (rule.headings.empty() || board.shape == Board::Shape::graph ||
      (is_hop && rule.distance.most > 1))
    return ~Bits<W>();
  Bits<W> starts;
  for (const Heading& heading : rule.headings) {
    const Heading& back = board.directions[heading.direction ^ 1];
    starts |= stepped(board, is_hop ? stepped(board, ends, back) & over : ends | over, back);
  }
  return starts;
}

// Where a piece gets to, whatever stands there.
template <int W>
[[gnu::noinline]] Bits<W> far_reach(const Book& book, const State<W>& state, int number, int from,
                                    const Bits<W>& over) {
  const MoveRule& rule = rule_of(book, state, number);
  if (rule.kind == MoveRule::Kind::slide) return slides(book.board, state, rule, from, over);
  if (rule.kind == MoveRule::Kind::push) return pushes(book.board, state, rule, from);
  Bits<W> targets;
  for_each_hop(book, state, number, from, over,
               [&](int /*hurdle*/, int site) { targets.add(site); });
  return targets;
}

template <int W>
[[gnu::always_inline]] inline Bits<W> targets_of(const Book& book, const State<W>& state,
                                                 int number, int from, const Bits<W>& over,
                                                 const Bits<W>& ends) {
  const MoveRule& rule = rule_of(book, state, number);
  const Bits<W> possible = resized<W>(rule.reach[from]) & ends;
  if (rule.kind == MoveRule::Kind::leap || possible.empty()) return possible;
  return far_reach(book, state, number, from, over) & ends;
}

// The same by itself, for any kind of rule. `from` is as in an Action.
template <int W>
[[gnu::noinline]] Bits<W> targets_of(const Book& book, const State<W>& state, int number,
                                     int from) {
  const MoveRule& rule = rule_of(book, state, number);
  const Bits<W> ends = landings(book, state, rule);
  if (!rule.travels())
    return rule.adds() && !has(placeable(book, state, rule), from) ? Bits<W>() : ends;
  if (!travellers(book, state, number).has(from)) return {};
  return targets_of(book, state, number, from, crossable(book, state, rule), ends);
}

// What a hop goes over.
template <int W>
int hurdle_of(const Book& book, const State<W>& state, Action hop) {
  int found = no_site;
  for_each_hop(
      book, state, hop.rule, hop.from, crossable(book, state, rule_of(book, state, hop.rule)),
      [&](int hurdle, int site) { found = site == hop.to && found == no_site ? hurdle : found; });
  return found;
}

}  // namespace rulebook
