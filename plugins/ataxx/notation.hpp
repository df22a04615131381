// What a move is, and how it is written, told and pointed at.
#pragma once

#include <parlor/view.hpp>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "diagram.hpp"

namespace ataxx {

// All clones to one square are the same move, so a clone has its destination as its source.
constexpr parlor::Move jump(int from, int to) { return (from << 8) | to; }
constexpr parlor::Move clone_to(int to) { return jump(to, to); }
inline constexpr parlor::Move pass = 1 << 16;

constexpr int source(parlor::Move move) { return static_cast<int>(move >> 8); }
constexpr int destination(parlor::Move move) { return static_cast<int>(move & 0xFF); }
constexpr bool is_clone(parlor::Move move) { return source(move) == destination(move); }

// "two steps", "one or two steps", "two to four steps".
std::string steps_text(int fewest, int most);

// In what follows, `grid` numbers the squares as the moves do.

std::string move_name(const parlor::Grid& grid, parlor::Move move);

// Reads a move in any spelling, and refuses a clone or a jump that cannot be made.
parlor::Move read_move(const Diagram& board, const parlor::Grid& grid, Reach reach,
                       std::string_view text);

void tell_move(const Diagram& before, const parlor::Grid& grid, parlor::Move move,
               parlor::Events& events);

// A piece and then its destination; for a clone, also the destination alone.
void add_ways(const Diagram& board, const parlor::Grid& grid, Reach reach,
              std::span<const parlor::Move> moves, parlor::View& view);

}  // namespace ataxx
