// All the rules of one side's piece, worked out for the board: where it goes, what it becomes and
// how it is dropped.
#pragma once

#include <vector>

#include "model/movement.hpp"

namespace parlor::chess {

// A step as it lies on the board, and the squares from which the piece has it.
struct Stride {
  Step step;
  Squares origins;
};

// For `Conduct::royal_up_to`.
inline constexpr int always_royal = 255;

struct Promotion {
  std::vector<Kind> choices{};  // for a move that ends in the zone
  Kind face = no_kind;          // its `+` form, for a move that starts or ends there
  Kind back = no_kind;          // the form that a `+` piece turns back to, likewise
  bool forced = false;
  bool on_capture = false;
  Squares zone{};  // empty for a piece that never changes
};

struct Dropping {
  Squares squares{};
  int per_file = 0;  // 0 for any number
  bool may_mate = true;
  bool either_face = false;
  bool both_colours = false;  // such pieces must come to stand on both colours of square
};

struct Conduct {
  Piece counts_as = no_piece;
  Kind in_hand = no_kind;       // what it is once captured, unless it is a promoted pawn
  int royal_up_to = 0;          // it is royal while its side has no more than so many
  int limit = 0;                // nothing promotes to it while so many stand; 0 for no limit
  bool is_sole_king = false;    // each side has exactly one
  bool royal_together = false;  // several are in check only if all are attacked
  bool resets_quiet_moves = false;
  bool takes_en_passant = false;
  bool has_first_moves = false;
  bool survives_nearby = false;  // a blast beside it
  bool survives_always = false;
  bool petrifies = false;
  bool spares_own_kind = false;
  Squares room{};      // the squares that it may enter
  Squares stranded{};  // those from which it could never move
  Promotion promotion{};
  Dropping dropping{};
  std::vector<Stride> strides{};

  bool may_be_royal() const { return royal_up_to > 0; }
};

}  // namespace parlor::chess
