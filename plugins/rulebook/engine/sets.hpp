// The kernels: what neighbours, groups and lines mean for a whole set of sites at once.
#pragma once

#include "engine/state.hpp"

namespace rulebook {

template <int W>
[[gnu::noinline]] Bits<W> stepped_one_by_one(const Board& board, const Bits<W>& sites,
                                             int direction) {
  Bits<W> result;
  sites.for_each([&](int site) { result.add(board.next(site, direction)); });
  return result;
}

// Each site moves one step. Those that cannot are lost.
template <int W>
[[gnu::always_inline]] inline Bits<W> stepped(const Board& board, Bits<W> sites,
                                              const Heading& heading) {
  sites &= resized<W>(heading.from);
  if (heading.shift > 0) return sites << heading.shift;
  if (heading.shift < 0) return sites >> -heading.shift;
  return stepped_one_by_one(board, sites, heading.direction);
}

template <int W>
[[gnu::noinline]] Bits<W> beside(const Board& board, const Bits<W>& sites, const Headings& along) {
  Bits<W> result;
  for (const Heading& heading : along) result |= stepped(board, sites, heading);
  return result;
}

// The sites of `within` that are joined to the seeds through neighbours in it.
template <int W>
[[gnu::noinline]] Bits<W> group_of(const Board& board, Bits<W> seeds, const Bits<W>& within) {
  seeds &= within;
  for (Bits<W> rim = seeds; rim.any(); seeds |= rim) {
    Bits<W> around;
    if (rim.count() > 2 * std::ssize(board.adjacent)) {
      around = beside(board, rim, board.adjacent);
    } else {
      rim.for_each([&](int site) { around |= resized<W>(board.neighbours[site]); });
    }
    rim = (around & within) - seeds;
  }
  return seeds;
}

// The last site of each run of `length` sites in a direction.
template <int W>
[[gnu::always_inline]] inline Bits<W> run_ends(const Board& board, const Bits<W>& sites,
                                               const Heading& heading, int length) {
  Bits<W> ends = sites;
  for (int i = 1; i < length; ++i) ends = stepped(board, ends, heading) & sites;
  return ends;
}

// The sites that stand in a line whose length is in the range. `axes` has one direction of each.
template <int W>
[[gnu::noinline]] Bits<W> lined(const Board& board, const Bits<W>& sites, const Headings& axes,
                                Range length) {
  Bits<W> result;
  for (const Heading& axis : axes) {
    const auto in_runs_of = [&](int least) {
      Bits<W> runs = run_ends(board, sites, axis, least);
      for (int i = 1; i < least && runs.any(); ++i)
        runs |= stepped(board, runs, board.directions[axis.direction ^ 1]);
      return runs;
    };
    const Bits<W> long_enough = in_runs_of(length.least);
    if (long_enough.empty()) continue;
    result |=
        length.most == Range::endless ? long_enough : long_enough - in_runs_of(length.most + 1);
  }
  return result;
}

// How many sites of a set follow one in a direction, without a gap.
template <int W>
[[gnu::always_inline]] inline int run_from(const Board& board, const Bits<W>& sites, int site,
                                           int direction) {
  int length = 0;
  while ((site = board.next(site, direction)) != no_site && sites.has(site)) ++length;
  return length;
}

}  // namespace rulebook
