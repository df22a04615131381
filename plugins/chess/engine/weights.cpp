// Works out where each piece likes to stand.
#include "engine/weights.hpp"

#include <algorithm>
#include <cstdlib>

namespace parlor::chess {
namespace {

// The ranks between a square and the side's own end of the board.
int depth(const Variant& variant, Side side, int square) {
  const int home =
      variant.grid.rank(side == white ? variant.squares.first() : variant.squares.last());
  return std::abs(variant.grid.rank(square) - home);
}

int progress(const Variant& variant, Side side, int square) {
  // A pawn further away than on an orthodox board is no danger yet.
  const int way = std::clamp(depth(variant, white, variant.squares.last()) - 2, 1, 6);
  return std::clamp(100 - (100 * (depth(variant, !side, square) - 1) / way), 0, 100);
}

Score pawn_placement(const Variant& variant, Side side, int square) {
  const int middle = middleness(variant.grid.file(square), variant.grid.width());
  const int central = std::max(0, middle - 70);  // up to 30
  const int steps = std::clamp(depth(variant, side, square) - 1, 0, 2);
  const int far = progress(variant, side, square);
  return {-22 + (central * central * (steps * 3 - 1) / 220) + (far * far / 400),
          5 + (far * far / 300)};
}

// Early on the king hides near a corner of its own side; late it belongs in the middle.
Score king_placement(const Variant& variant, Side side, int square, int centrality) {
  const int middle = middleness(variant.grid.file(square), variant.grid.width());
  const int wing = middle == 0 ? 25 : std::min(35, (100 - middle) * 3 / 2);
  return {wing - (28 * std::min(depth(variant, side, square), 4)), (centrality - 50) * 7 / 10};
}

Score piece_placement(const Variant& variant, Piece piece, int square, int centrality) {
  const PieceType& type = variant.pieces[piece];
  const bool at_home = depth(variant, side_of(piece), square) == 0;
  const int central = centrality - 60;
  if (type.moves_like == rook) {
    const bool seventh = progress(variant, side_of(piece), square) == 100;
    const int middle = middleness(variant.grid.file(square), variant.grid.width());
    return {-35 + (middle / 10) + (seventh ? 15 : 0), 20 + (seventh ? 15 : 0)};
  }
  if (type.worth > 600) return {central / 12, central / 4};
  if (type.moves_like == bishop) return {(central / 6) - (at_home ? 14 : 0), (central / 6) - 15};
  return {(central / 2) - (at_home ? 8 : 0), (central * 2 / 5) - 20};
}

KindWeights kind_weights(const PieceType& type) {
  switch (type.moves_like) {
    case knight:
      return {type.worth, 4, {4, 4}, 2};
    case bishop:
      return {type.worth, 6, {5, 5}, 2};
    case rook:
      return {type.worth, 6, {2, 4}, 3};
    case queen:
      return {type.worth, 12, {1, 2}, 5};
    default:
      return {type.worth, type.worth / 80, type.worth > 600 ? Score{1, 2} : Score{3, 4},
              std::min(5, 1 + (type.worth / 220))};
  }
}

}  // namespace

int middleness(int index, int length) {
  const int inward = std::min(index, length - 1 - index);
  const int most = (length - 1) / 2;
  return 100 * inward * ((2 * most) - inward) / (most * most);
}

Weights derive_weights(const Variant& variant) {
  const Grid& grid = variant.grid;
  Weights weights;
  int material = 0;
  for (int square = 0; square < grid.area(); ++square) {
    const Coordinates at = grid.coordinates(square);
    weights.squares.push_back(
        {at,
         (middleness(at.file, grid.width()) + middleness(at.rank, grid.height())) / 2,
         {progress(variant, white, square), progress(variant, black, square)}});
    const Piece piece = variant.start.board[square];
    if (kind_of(piece) != pawn) material += variant.pieces[piece].worth;
  }
  // A variant that starts with a handful of pieces starts late.
  weights.full_material = std::max(material * 9 / 10, 4000);

  weights.placements.resize(2 * variant.pieces.limit() * grid.area());
  for (const Kind kind : variant.pieces.kinds()) {
    const KindWeights& of_kind = weights.kinds[kind] = kind_weights(variant.pieces[kind]);
    for (const Side side : {white, black}) {
      const Piece piece = piece_of(side, kind);
      for (const int square : variant.squares) {
        const int centrality = weights.squares[square].centrality;
        Score score = kind == pawn   ? pawn_placement(variant, side, square)
                      : kind == king ? king_placement(variant, side, square, centrality)
                                     : piece_placement(variant, piece, square, centrality);
        score += {of_kind.worth, of_kind.worth};
        weights.placements[(piece * grid.area()) + square] = score;
      }
    }
  }
  return weights;
}

}  // namespace parlor::chess
