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
  std::array<std::string, 2> glyphs{};  // by Side; may be empty
  int value = 0;                        // in pawns, for the score
  int worth = 0;                        // in hundredths of a pawn, for the evaluation
  Movement movement{};                  // without an orthodox pawn's double step, and castling
  // The orthodox piece that moves the same, if any. Those have faster code.
  Kind moves_like = no_kind;
  Kind like = no_kind;  // the piece whose rules it has, and which it counts as
  bool turned = false;  // it is the promoted face of its letter, written with a +
  bool custom = false;  // `pieces` has an entry for it

  // "n" or "+p"
  std::string key() const { return cat(turned ? "+" : "", letter); }
  // The glyph, or else the key in capitals.
  std::string figure(Side side = white) const {
    return glyphs[side].empty() ? cat(turned ? "+" : "", upper(letter)) : glyphs[side];
  }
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
  Kind kind(char letter, bool turned = false) const;
  // For a letter, perhaps after a +.
  Kind kind(std::string_view key) const;
  // The kind that a value names. Any other text is a fault.
  Kind kind(const Value& key, Faults& faults) const;
  // The same for a list, or for one key on its own.
  std::vector<Kind> kinds(const Value& keys, Faults& faults) const;
  // As in FEN, where capitals are White's.
  Piece piece(char letter, bool turned = false) const;
  char letter(Piece piece) const;
  std::string spelling(Piece piece) const;
  // "white knight"
  std::string full_name(Piece piece) const;
  // "p n b r q k"
  std::string letters() const;

 private:
  Kind declare(const Value& entry, Faults& faults);
  void define(Kind kind, const Value& entry, Faults& faults);
  void liken(Kind kind, const Value& entry, Faults& faults);

  std::vector<PieceType> types_;
};

}  // namespace parlor::chess
