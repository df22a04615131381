// The classic dialogue: a person against the `heuristic` bot, in a format fixed to the byte.
#pragma once

#include <string>
#include <string_view>

#include "reversi/board.hpp"

namespace reversi {

class Dialogue {
 public:
  static void open(std::string& out);

  // Returns true when the game has ended.
  bool answer(std::string_view line, std::string& out);

 private:
  enum class Awaiting : std::uint8_t { dimension, colour, move, nothing };

  void take_dimension(std::string_view word, std::string& out);
  void take_colour(std::string_view word, std::string& out);
  void take_move(std::string_view word, std::string& out);

  // Plays on until the person is to move or the game ends.
  void proceed(std::string& out);
  void place(int square, std::string& out);
  void finish(int winner, std::string& out);
  void print_board(std::string& out) const;
  Board<Huge> board() const;

  Discs<Huge> discs_{};
  int size_ = 0;
  int computer_ = black;
  Awaiting awaiting_ = Awaiting::dimension;
};

}  // namespace reversi
