// Whether a condition is true of a seat.
#pragma once

#include "engine/regions.hpp"

namespace rulebook {

template <int W>
int score_of(const Book& book, const State<W>& state, int seat) {
  const Role& role = book.roles[seat];
  return worked_out(book.board, state, role.counted).count() + role.bonus + state.points[seat];
}

template <int W>
[[gnu::always_inline]] inline bool has_line(const Board& board, const State<W>& state,
                                            const Test& test) {
  const Bits<W> pieces = sites_in(board, state, test.regions[0]);
  if (test.is_new && (state.moved == no_site || !pieces.has(state.moved))) return false;
  if (!test.is_new && test.range.most != Range::endless)
    return lined(board, pieces, test.along, test.range).any();
  Bits<W> ends;
  for (const Heading& axis : test.along) {
    if (!test.is_new) {
      ends |= run_ends(board, pieces, axis, test.range.least);
    } else if (test.range.has(run_from(board, pieces, state.moved, axis.direction) + 1 +
                              run_from(board, pieces, state.moved, axis.direction ^ 1))) {
      return true;
    }
  }
  return ends.any();
}

template <int W>
bool connects(const Board& board, const State<W>& state, const Test& test) {
  const auto sides_touched = [&](const Bits<W>& group) {
    int count = 0;
    for (std::size_t side = 1; side < test.regions.size(); ++side)
      count += (sites_in(board, state, test.regions[side]) & group).any() ? 1 : 0;
    return count;
  };
  Bits<W> pieces = sites_in(board, state, test.regions[0]);
  const bool is_only_new = test.is_new && state.moved != no_site;
  while (sides_touched(pieces) >= test.range.least) {
    const Bits<W> group =
        group_of(board, Bits<W>::of(is_only_new ? state.moved : pieces.first()), pieces);
    if (test.range.has(sides_touched(group))) return true;
    if (is_only_new) break;
    pieces -= group;
  }
  return false;
}

// `repeats` is how often the position has stood, where that is known.
template <int W>
[[gnu::noinline]] bool passes(const Book& book, const State<W>& state, int seat, const Test& test,
                              int repeats) {
  using Kind = Test::Kind;
  const Board& board = book.board;
  const Bits<W> sites =
      test.kind == Kind::count || test.kind == Kind::left || test.kind == Kind::one_group
          ? sites_in(board, state, test.regions[0])
          : Bits<W>();
  switch (test.kind) {
    case Kind::count:
      return test.range.has(sites.count());
    case Kind::left:
      return test.range.has(sites.count() + state.in_hand(seat, test.members));
    case Kind::line:
      return has_line(board, state, test);
    case Kind::connect:
      return connects(board, state, test);
    case Kind::one_group:
      return sites.any() && group_of(board, Bits<W>::of(sites.first()), sites) == sites;
    case Kind::hand:
      return test.range.has(state.in_hand(seat, test.members));
    case Kind::score:
      return test.range.has(std::min(score_of(book, state, seat), Range::endless));
    case Kind::turn:
      return test.range.has(state.turns[seat]);
    case Kind::die:
      return test.range.has(state.die);
    case Kind::quiet:
      return test.range.has(state.quiet);
    case Kind::passes:
      return test.range.has(state.passes);
    case Kind::repeats:
      return test.range.has(repeats);
    case Kind::applied:
      return seat == state.seat && (state.applied & test.members) != 0;
    case Kind::no_move:
      break;  // whoever lists the moves knows
  }
  return false;
}

template <int W>
[[gnu::always_inline]] inline bool holds(const Book& book, const State<W>& state, int seat,
                                         const Condition& condition, int repeats = 1) {
  for (const Test& test : condition) {
    if (!passes(book, state, seat, test, repeats)) return false;
  }
  return true;
}

template <int W>
[[gnu::always_inline]] inline bool allows(const Book& book, const State<W>& state,
                                          const Guard& guard) {
  return holds(book, state, state.seat, guard.when) &&
         (guard.unless.empty() || !holds(book, state, state.seat, guard.unless));
}

}  // namespace rulebook
