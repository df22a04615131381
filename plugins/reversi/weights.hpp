// The features of Reversi's evaluation, and what each is worth as the board fills.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>

namespace reversi {

// Each is counted for the seat to move.
enum Feature : std::uint8_t {
  tempo,               // always 1: it is this seat's turn
  last_move,           // 1 if it would fill the last square
  mobility,            // its lead in moves
  safe_moves,          // its choice of moves away from empty corners
  safe_replies,        // the same for its opponent
  corner_moves,        // corners that it can take
  corner_replies,      // corners that its opponent could take
  potential_mobility,  // its lead in empty squares beside enemy discs
  all_discs,           // from here on, its lead in discs of a kind
  frontier_discs,      // beside an empty square
  corner_discs,        // in a corner
  x_discs,             // diagonally beside an empty corner
  c_discs,             // along an edge beside an empty corner
  edge_discs,          // on an edge
  loose_edge_discs,    // on an edge, beside an empty square of it
  ring_discs,          // next to an edge
  stable_discs,        // that can never flip
  feature_count,
};

using Features = std::array<int, feature_count>;
using WeightTable = std::array<std::array<int, 7>, feature_count>;
using PhaseWeights = std::array<Features, 65>;

// In eighths of a point, when 2/8, 3/8 and so on to 8/8 of the board is full. They are set by hand
// from the usual advice: keep moves, keep off the frontier, take corners, and count discs last.
// clang-format off
inline constexpr WeightTable most_weights{{
    {  -400,  -400,  -400,  -400,  -400,  -300,  -200},  // tempo
    {   100,   100,   100,   100,   200,   200,   500},  // last_move
    {    50,    50,    50,   100,   150,   300,   400},  // mobility
    {    30,    30,    30,    30,    30,    20,     0},  // safe_moves
    {   -30,   -30,   -30,   -30,   -30,   -20,     0},  // safe_replies
    {   500,   500,   500,   600,   600,   600,   400},  // corner_moves
    {  -400,  -400,  -400,  -400,  -400,  -400,  -200},  // corner_replies
    {    20,    20,    20,     0,     0,     0,     0},  // potential_mobility
    {     0,     0,     0,     0,     0,    20,   200},  // all_discs
    {  -100,  -100,  -100,  -100,  -100,  -100,  -100},  // frontier_discs
    {  1200,  1200,  1200,  1000,   800,   400,     0},  // corner_discs
    { -1000,  -800,  -600,  -400,  -200,  -100,     0},  // x_discs
    {  -600,  -500,  -400,  -200,  -100,     0,     0},  // c_discs
    {   300,   300,   200,   100,     0,     0,     0},  // edge_discs
    {  -300,  -300,  -300,  -200,  -150,  -100,     0},  // loose_edge_discs
    {  -100,  -100,   -50,   -50,     0,     0,     0},  // ring_discs
    {   100,   100,   100,   100,   100,   150,   100},  // stable_discs
}};

// The same for `goal: fewest`. These are not the opposites of those above: a disc that
// cannot flip is now a burden, but a choice of moves is still a gain.
inline constexpr WeightTable fewest_weights{{
    {     0,     0,     0,     0,     0,     0,     0},  // tempo
    {     0,     0,     0,     0,   -50,  -150,  -400},  // last_move
    {    60,    60,    70,    80,    90,    80,     0},  // mobility
    {     0,     0,     0,     0,     0,     0,     0},  // safe_moves
    {     0,     0,     0,     0,     0,     0,     0},  // safe_replies
    {   -60,   -60,   -70,   -90,  -120,  -150,  -150},  // corner_moves
    {    60,    60,    70,    90,   120,   150,   150},  // corner_replies
    {    20,    20,    20,    15,    10,     0,     0},  // potential_mobility
    {     0,     0,     0,     0,   -10,   -40,  -170},  // all_discs
    {   -20,   -20,   -20,   -10,     0,    30,   170},  // frontier_discs
    { -1200, -1200, -1100, -1000,  -800,  -400,     0},  // corner_discs
    {     0,     0,     0,    30,    60,    60,     0},  // x_discs
    {   300,   300,   300,   300,   300,   200,    50},  // c_discs
    {   -80,   -80,   -80,   -80,   -80,   -60,     0},  // edge_discs
    {     0,     0,     0,     0,     0,     0,     0},  // loose_edge_discs
    {     0,     0,     0,     0,     0,     0,     0},  // ring_discs
    {  -150,  -150,  -150,  -150,  -150,  -150,   -90},  // stable_discs
}};
// clang-format on

// The weights for each 64th of the board, on straight lines between those of a table.
constexpr PhaseWeights by_phase(const WeightTable& table) {
  PhaseWeights all{};
  for (int phase = 0; phase <= 64; ++phase) {
    const int column = std::clamp((phase / 8) - 2, 0, 5);
    const int beyond = std::max(phase - (8 * (column + 2)), 0);
    for (int feature = 0; feature < feature_count; ++feature) {
      const auto& row = table[feature];
      all[phase][feature] = ((row[column] * (8 - beyond)) + (row[column + 1] * beyond)) / 8;
    }
  }
  return all;
}

inline constexpr PhaseWeights most_by_phase = by_phase(most_weights);
inline constexpr PhaseWeights fewest_by_phase = by_phase(fewest_weights);

// A position may have fewer obstacles than its variant, so `filled` may be below zero.
inline const Features& weights_at(const PhaseWeights& weights, int filled, int squares) {
  return weights[std::max(filled, 0) * 64 / squares];
}

}  // namespace reversi
