// Sees a position by walking its squares. The laws are written over such "eyes": these are slow
// and plainly right, and general/tables.hpp has the fast ones.
#pragma once

#include <utility>

#include "model/variant.hpp"

namespace parlor::chess {

enum class Purpose : std::uint8_t { move, capture, first_move };

constexpr bool serves(const Step& step, Purpose purpose) {
  if (purpose == Purpose::capture) return step.captures;
  return step.moves && step.first == (purpose == Purpose::first_move);
}

class Walker {
 public:
  using Set = Squares;
  using Board = Position;

  explicit Walker(const Variant& variant) : variant_(variant) {}

  const Variant& variant() const { return variant_; }
  static Squares set(const Squares& squares) { return squares; }

  static void put(Board& board, int square, Piece piece) { board.board[square] = piece; }
  static Piece lift(Board& board, int square) {
    return std::exchange(board.board[square], no_piece);
  }

  Set army(const Board& board, Side side) const;
  // Gaps and walls too.
  Set occupied(const Board& board) const;
  // The pieces of both sides that are royal or may come to be.
  Set crowned(const Board& board) const;
  // Those of which a file may hold only so many.
  Set rationed(const Board& board) const;
  // How many pieces on the board count as this one does.
  int count(const Board& board, Piece piece) const;

  // Where the piece gets from a square, whoever stands there, if `occupied` were all in its way.
  Set reach(const Board& board, Piece piece, int from, const Set& occupied, Purpose purpose) const;
  // The pieces of a side, among `occupied`, that could capture on a square.
  Set attackers(const Board& board, int square, Side by, const Set& occupied) const;

 private:
  template <class Test>
  Set squares_with(const Board& board, Test test) const;

  const Variant& variant_;
};

}  // namespace parlor::chess
