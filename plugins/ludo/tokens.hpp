// How tokens and moves are numbered.
#pragma once

#include <array>
#include <cstdint>
#include <parlor/turn.hpp>

namespace ludo {

inline constexpr int max_players = 4;
inline constexpr int max_tokens = 4;

// The progress of each token of one seat.
using Tokens = std::array<std::uint8_t, max_tokens>;

struct TokenId {
  int seat;
  int token;
};

// An outcome is the number rolled. A seat's move spends a die on a token, counted from 0.
constexpr parlor::Move spend(int token, int die) { return (token * 8) + die; }
constexpr int token_of(parlor::Move move) { return static_cast<int>(move / 8); }
constexpr int die_of(parlor::Move move) { return static_cast<int>(move % 8); }

}  // namespace ludo
