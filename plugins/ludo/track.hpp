// The way of a token: out of its base, around the track, and up its lane to home.
#pragma once

#include "token_sets.hpp"

namespace ludo {

inline constexpr int six = 6;

inline constexpr int corners = 4;
inline constexpr int track_length = 52;
inline constexpr int quarter = track_length / corners;

// A token's progress is 0 on its entry square, and these mark the rest of its way.
inline constexpr int last_on_track = 50;
inline constexpr int home = 56;
inline constexpr int in_base = 64;  // beyond home, so that it has room for no die
// The square between the mouth of a seat's lane and its entry, for a token that must go round
// again.
inline constexpr int end_of_lap = 65;
static_assert(home < in_base && end_of_lap <= max_progress);

constexpr bool is_on_track(int progress) {
  return progress <= last_on_track || progress == end_of_lap;
}

// How far a token on the track has come on its way home. At the end of a lap it has yet to start.
constexpr int pips_gained(int progress) { return progress == end_of_lap ? -1 : progress; }

}  // namespace ludo
