// Which sites a region holds in a position.
#pragma once

#include "engine/sets.hpp"

namespace rulebook {

template <int W>
Bits<W> worked_out(const Board& board, const State<W>& state, const Region& region);

template <int W>
[[gnu::always_inline]] inline Bits<W> sites_in(const Board& board, const State<W>& state,
                                               const Region& region) {
  if (region.kind == Region::Kind::fixed) return resized<W>(region.sites);
  if (region.kind == Region::Kind::empty) return resized<W>(region.sites) - state.occupied;
  if (region.kind != Region::Kind::seats) return worked_out(board, state, region);
  Bits<W> pieces;
  for (Mask seats = region.members; seats != 0; seats &= seats - 1)
    pieces |= state.owned[std::countr_zero(seats)];
  return pieces;
}

// The runs that lie between the piece that has just moved and something that closes them.
template <int W>
Bits<W> flanked_by_move(const Board& board, const State<W>& state, const Region& region) {
  Bits<W> all;
  if (state.moved == no_site) return all;
  const Bits<W> victims = worked_out(board, state, region.parts[0]);
  const Bits<W> closers = worked_out(board, state, region.parts[1]);
  for (const Heading& heading : region.along) {
    Bits<W> run;
    int site = board.next(state.moved, heading.direction);
    int length = 0;
    for (; site != no_site && victims.has(site) && length < region.length.most; ++length) {
      run.add(site);
      site = board.next(site, heading.direction);
    }
    if (site != no_site && closers.has(site) && region.length.has(length)) all |= run;
  }
  return all;
}

template <int W>
Bits<W> surrounded_groups(const Board& board, const State<W>& state, const Region& region) {
  const Bits<W> groups = worked_out(board, state, region.parts[0]);
  const Bits<W> fence =
      region.parts.size() > 1 ? worked_out(board, state, region.parts[1]) : state.occupied;
  if (fence.empty()) return {};
  const Bits<W> gaps = resized<W>(board.all) - fence - groups;
  return groups - group_of(board, beside(board, gaps, board.adjacent), groups);
}

template <int W>
Bits<W> seen_from(const Board& board, const State<W>& state, const Region& region) {
  const Bits<W> eyes = worked_out(board, state, region.parts[0]);
  Bits<W> seen;
  for (const Heading& heading : region.along) {
    for (Bits<W> front = eyes; front.any(); front -= state.occupied) {
      front = stepped(board, front, heading);
      seen |= front;
    }
  }
  return seen;
}

template <int W>
[[gnu::noinline]] Bits<W> worked_out(const Board& board, const State<W>& state,
                                     const Region& region) {
  using Kind = Region::Kind;
  const auto part = [&](int number) { return worked_out(board, state, region.parts[number]); };
  const auto only = [](int site) { return site == no_site ? Bits<W>() : Bits<W>::of(site); };
  Bits<W> sites;
  switch (region.kind) {
    case Kind::fixed:
    case Kind::empty:
    case Kind::seats:
      return sites_in(board, state, region);
    case Kind::pieces:
      return state.pieces_of_kinds(region.members);
    case Kind::walls:
      return state.walls;
    case Kind::moved:
      return only(state.moved);
    case Kind::origin:
      return only(state.origin);
    case Kind::either:
      for (const Region& one : region.parts) sites |= worked_out(board, state, one);
      return sites;
    case Kind::both:
      sites = ~sites;
      for (const Region& one : region.parts) sites &= worked_out(board, state, one);
      return sites;
    case Kind::except:
      return part(0) - part(1);
    case Kind::next_to:
      return beside(board, part(0), region.along);
    case Kind::seen_from:
      return seen_from(board, state, region);
    case Kind::lined:
      // A line is of one seat's pieces.
      for (const Bits<W> within = part(0); const Bits<W>& pieces : state.owned) {
        if (const Bits<W> members = pieces & within; members.any())
          sites |= lined(board, members, region.along, region.length);
      }
      return sites;
    case Kind::flanked:
      return flanked_by_move(board, state, region);
    case Kind::surrounded:
      return surrounded_groups(board, state, region);
  }
  return sites;
}

}  // namespace rulebook
