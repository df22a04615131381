// What the evaluation knows about a variant before it sees a position. All of it follows from the
// shape of the board and the moves of the pieces.
#pragma once

#include <array>
#include <vector>

#include "model/variant.hpp"

namespace parlor::chess {

// In hundredths of a pawn, with all the pieces on the board and with none.
struct Score {
  int early = 0;
  int late = 0;

  constexpr Score& operator+=(Score other) {
    early += other.early;
    late += other.late;
    return *this;
  }
  friend constexpr Score operator*(Score score, int times) {
    return {score.early * times, score.late * times};
  }
};

struct KindWeights {
  int worth = 0;
  int usual_moves = 0;  // as many count as neither good nor bad
  Score per_move{};
  int menace = 0;  // of each attack beside the enemy king
};

struct SquareWeights {
  Coordinates at{};
  int centrality = 0;             // 0 in a corner, about 100 in the middle
  std::array<int, 2> progress{};  // by side: 0 where pawns start, 100 a step from promotion
};

struct Weights {
  std::array<KindWeights, kind_limit> kinds{};
  std::vector<SquareWeights> squares{};
  std::vector<Score> placements{};  // by piece and square, with the piece's worth
  int full_material = 1;            // of both sides without pawns, when the game is still early
};

// 0 at either end of a line of squares, and 100 in its middle.
int middleness(int index, int length);

Weights derive_weights(const Variant& variant);

}  // namespace parlor::chess
