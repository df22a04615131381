// Sides, kinds of piece, and moves, as small numbers.
#pragma once

#include <cstdint>

#include <parlor/turn.hpp>

namespace parlor::chess {

inline constexpr int min_board_side = 4;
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

inline constexpr int kind_limit = 27;  // one for each letter, and `no_kind`

enum Piece : std::uint8_t { no_piece };

constexpr Piece piece_of(Side side, Kind kind) { return static_cast<Piece>((kind * 2) + side); }
constexpr Kind kind_of(Piece piece) { return static_cast<Kind>(piece / 2); }
constexpr Side side_of(Piece piece) { return static_cast<Side>(piece % 2); }

enum class Action : std::uint8_t {
  plain,
  double_step,
  en_passant,
  castle,
  promote,
  // The outcomes of chance, which have no square of origin.
  appear,
  convert,
};

// `kind` is what a pawn becomes, or what appears.
constexpr Move make_move(int from, int to, Action action = Action::plain, Kind kind = no_kind) {
  return to | (from << 8) | (static_cast<int>(action) << 16) | (kind << 24);
}
constexpr int target(Move move) { return move & 0xFF; }
constexpr int origin(Move move) { return (move >> 8) & 0xFF; }
constexpr Action action_of(Move move) { return static_cast<Action>((move >> 16) & 0xFF); }
constexpr Kind new_kind(Move move) { return static_cast<Kind>(move >> 24); }
constexpr bool is_outcome(Move move) { return action_of(move) >= Action::appear; }

}  // namespace parlor::chess
