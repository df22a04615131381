// The pieces of a variant: the six orthodox ones, and what the option `pieces` makes of them.
#pragma once

#include <string>
#include <vector>

#include <parlor/options.hpp>

#include "model/movement.hpp"

namespace parlor::chess {

struct PieceType {
  char letter = '?';  // in lower case
  std::string name{};
  std::string glyph{};  // may be empty
  int value = 0;        // in pawns, for the score
  int worth = 0;        // in hundredths of a pawn, for the evaluation
  Movement movement{};  // without a pawn's double step and the king's castling
  // The orthodox piece that moves the same, if any. Those have faster code.
  Kind moves_like = no_kind;
  bool custom = false;  // `pieces` has an entry for it

  // The glyph, or else the capital letter.
  std::string figure() const { return glyph.empty() ? cat(upper(letter)) : glyph; }
};

class PieceSet {
 public:
  // Reads the option `pieces`. A faulty piece is kept as far as it can be, so that the board
  // does not report its letter too.
  PieceSet(const Value& pieces, Faults& faults);

  // Gives each piece that has no value one, by how freely it moves on that board.
  void estimate_values(const Grid& grid);

  const PieceType& operator[](Kind kind) const { return types_[kind]; }
  const PieceType& operator[](Piece piece) const { return types_[kind_of(piece)]; }
  // One more than the highest kind.
  int limit() const { return static_cast<int>(types_.size()); }
  std::vector<Kind> kinds() const;

  // For a letter in either case; `no_kind` if there is no such piece.
  Kind kind(char letter) const;
  // As in FEN, where capitals are White's.
  Piece piece(char letter) const;
  char letter(Piece piece) const;
  // "white knight"
  std::string full_name(Piece piece) const;
  // "p n b r q k"
  std::string letters() const;

 private:
  void define(const Value& entry, Faults& faults);

  std::vector<PieceType> types_;
};

// The type of one entry of `pieces`.
Option piece_option();

}  // namespace parlor::chess
