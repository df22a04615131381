// Sides, kinds of piece, and moves, as small numbers.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>

#include <parlor/turn.hpp>

namespace parlor::chess {

inline constexpr int min_board_side = 3;
inline constexpr int max_board_side = 16;
inline constexpr int max_squares = max_board_side * max_board_side;
inline constexpr int no_square = -1;

// A set of squares on a board of any size.
using Squares = Bits<words_for(max_squares)>;

// Also the number of the seat.
enum Side : std::uint8_t { white, black };

constexpr Side operator!(Side side) { return static_cast<Side>(side ^ 1); }
constexpr const char* side_name(Side side) { return side == white ? "White" : "Black"; }
// The way up or down the ranks in which a side's pawns go.
constexpr int forward(Side side) { return side == white ? 1 : -1; }

// A variant numbers its own pieces from `first_custom` on.
enum Kind : std::uint8_t { no_kind, pawn, knight, bishop, rook, queen, king, first_custom };

inline constexpr int kind_limit = 53;  // each letter, its promoted face, and `no_kind`

enum Piece : std::uint8_t { no_piece };

constexpr Piece piece_of(Side side, Kind kind) { return static_cast<Piece>((kind * 2) + side); }
constexpr Kind kind_of(Piece piece) { return static_cast<Kind>(piece / 2); }
constexpr Side side_of(Piece piece) { return static_cast<Side>(piece % 2); }

// Squares that may differ between the sides, by Side.
using Region = std::array<Squares, 2>;

enum class Action : std::uint8_t {
  plain,
  double_step,  // any first move, which may be answered en passant
  en_passant,
  castle,  // its target is the rook's square
  demote,
  pass,
  // These have a kind in the place of their origin. The last two are outcomes of chance.
  drop,
  appear,
  convert,
  promote,  // the new kind is added to this number
};

constexpr Move make_move(int from, int to, Action action = Action::plain, Kind kind = no_kind) {
  return to | (from << 8) | ((static_cast<int>(action) + kind) << 16);
}
constexpr Move make_placing(Action action, Kind kind, int to) {
  return make_move(kind, to, action);
}
constexpr int target(Move move) { return static_cast<int>(move & 0xFF); }
constexpr int origin(Move move) { return static_cast<int>((move >> 8) & 0xFF); }
constexpr Action action_of(Move move) {
  return std::min(static_cast<Action>((move >> 16) & 0xFF), Action::promote);
}
constexpr bool is_outcome(Move move) {
  return action_of(move) == Action::appear || action_of(move) == Action::convert;
}
// Whether a piece leaves a square.
constexpr bool has_origin(Move move) {
  return action_of(move) < Action::pass || action_of(move) == Action::promote;
}
// What a piece promotes to, or what is dropped or appears.
constexpr Kind new_kind(Move move) {
  if (action_of(move) != Action::promote) return static_cast<Kind>(origin(move));
  return static_cast<Kind>(((move >> 16) & 0xFF) - static_cast<int>(Action::promote));
}

// A turn may have a second part, which takes the highest byte: a wall, or a piece that is gated.
constexpr Move first_part(Move move) { return move & 0xFF'FFFF; }
constexpr Move with_wall(Move move, int square) { return move | (static_cast<Move>(square) << 24); }
constexpr int wall_square(Move move) { return static_cast<int>(move >> 24); }
constexpr Move with_gate(Move move, Kind kind, bool for_rook) {
  return with_wall(move, kind | (for_rook ? 0x80 : 0));
}
constexpr Kind gated_kind(Move move) { return static_cast<Kind>((move >> 24) & 0x7F); }
constexpr int gate_square(Move move) { return (move >> 31) != 0 ? target(move) : origin(move); }

}  // namespace parlor::chess
