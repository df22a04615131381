// One variant of chess: its board, its pieces and its first position.
#pragma once

#include <array>
#include <optional>
#include <vector>

#include "model/piece_set.hpp"
#include "model/position.hpp"

namespace parlor::chess {

struct Variant {
  PieceSet pieces;
  Grid grid{};
  Squares squares{};  // all that a piece can stand on
  Squares gaps{};
  std::array<int, 2> promotion_rank{};    // by side
  std::array<Squares, 2> double_steps{};  // the squares from which a pawn may step twice
  std::vector<Kind> promotions{};
  std::optional<std::array<int, 2>> castle_files{};  // where the king goes, left and right
  int random_power_ups = 0;
  // Its hidden power-ups have no kind yet, and the random ones no square: see `deal`.
  Position start{};
  bool has_power_ups = false;
  bool has_chance = false;
  bool has_secrets = false;

  // Where a king goes when it castles with that rook.
  int castle_target(int king_square, int rook_square) const {
    const bool right = rook_square > king_square;
    if (!castle_files) return king_square + (right ? 2 : -2);
    return king_square - grid.file(king_square) + (*castle_files)[right ? 1 : 0];
  }
  // The square `ranks` ahead, as that side sees it.
  int ahead(int square, Side side, int ranks = 1) const {
    return square + (forward(side) * ranks * grid.width());
  }
  bool is_free(const Position& position, int square) const {
    return squares.has(square) && position.board[square] == no_piece;
  }
  // False for a pawn on its promotion rank.
  bool may_stand(Piece piece, int square) const {
    return kind_of(piece) != pawn || grid.rank(square) != promotion_rank[side_of(piece)];
  }
};

inline constexpr const char* orthodox_board = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR";

std::vector<Option> variant_options();

// After a fault the result is of no use.
Variant read_variant(const Value& options, Faults& faults);

// The value of the pieces that a side has captured.
int score(const Variant& variant, const Position& position, Side side);

// No position of the variant has more moves or outcomes.
int most_moves(const Variant& variant);

}  // namespace parlor::chess
