// Compiles the steps of a variant's pieces to tables that hold a set of squares for each square.
#pragma once

#include <array>
#include <vector>

#include "model/variant.hpp"

namespace parlor::chess {

// One way of getting about. Each number says where a table starts in `StepTables::tables`.
struct Gait {
  int leaps = 0;
  int span = 0;  // all that it reaches on an empty board
  std::vector<int> rays_up{};
  std::vector<int> rays_down{};
};

struct Gaits {
  Gait moves{};
  Gait captures{};
  bool alike = true;  // it moves as it captures, and `moves` is not filled in
};

struct StepTables {
  std::vector<Squares> tables{};
  std::vector<Gaits> gaits{};  // by Piece
  // What the orthodox pieces need, even where their letters mean something else.
  int knight_leaps = 0;
  int king_leaps = 0;
  std::array<int, 8> queen_rays{};  // the straight Cross, then the diagonal one
};

StepTables compile_steps(const Variant& variant);

}  // namespace parlor::chess
