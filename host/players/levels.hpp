// `easy`, `medium` and `hard`: the method that fits the game, with a budget of nodes.
#pragma once

#include <array>

#include "players/player.hpp"

namespace parlor::host {

struct Level {
  std::string_view name;
  std::uint64_t nodes;     // of a cheap game; where a node costs more, there are fewer
  int careless_percent;    // of its moves are random
  bool is_evened = false;  // it is to be about as hard to beat in every game
};

inline constexpr std::array<Level, 3> levels{
    {{"easy", 400, 25}, {"medium", 20'000, 0, true}, {"hard", 750'000, 0}}};

// The budget's nodes take the place of the level's.
std::unique_ptr<Player> make_level(const Level& level, const Rules& rules, Means means);

// `search` or `mcts`, whichever is better at a variant's positions and tells its lines.
Who analyst_for(const Variant& variant);

// Draws from the moves in byte order, so that a golden file does not depend on a game's order.
Move random_move(const Session& session, std::uint64_t seed);

}  // namespace parlor::host
