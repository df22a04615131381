// The classic dialogue. People keep golden files of it, so no byte of its output may change.
#include "reversi/dialogue.hpp"

#include "reversi/heuristic.hpp"
#include "reversi/notation.hpp"

namespace reversi {

using namespace parlor;

namespace {

char colour_letter(std::int64_t seat) { return seat == black ? 'B' : 'W'; }

}  // namespace

void Dialogue::open(std::string& out) { out += "Enter the board dimension: "; }

bool Dialogue::answer(std::string_view line, std::string& out) {
  for (const std::string_view word : words(line)) {
    switch (awaiting_) {
      case Awaiting::dimension:
        take_dimension(word, out);
        break;
      case Awaiting::colour:
        take_colour(word, out);
        break;
      case Awaiting::move:
        take_move(word, out);
        break;
      case Awaiting::nothing:
        break;
    }
  }
  return awaiting_ == Awaiting::nothing;
}

void Dialogue::take_dimension(std::string_view word, std::string& out) {
  size_ = parse_integer(word).value_or(0);
  if (size_ < min_size || size_ > max_size) {
    throw Refusal("the board dimension must be a number from ", min_size, " to ", max_size,
                  ", not ", word);
  }
  discs_ = board().discs_in(Diagram::opening(size_));
  out += "Computer plays (B/W) : ";
  awaiting_ = Awaiting::colour;
}

void Dialogue::take_colour(std::string_view word, std::string& out) {
  const std::string colour = lower(word);
  if (colour != "b" && colour != "w") {
    throw Refusal("the computer's colour must be B or W, not ", word);
  }
  computer_ = colour == "b" ? black : white;
  awaiting_ = Awaiting::move;
  print_board(out);
  proceed(out);
}

void Dialogue::take_move(std::string_view word, std::string& out) {
  const Board<Huge> rules = board();
  const auto at = parse_row_and_column(word);
  if (at && rules.grid().contains(*at) && rules.moves(discs_).has(rules.grid().square(*at))) {
    place(rules.grid().square(*at), out);
    proceed(out);
  } else {
    out += "Invalid move.\n";
    finish(computer_, out);
  }
}

void Dialogue::proceed(std::string& out) {
  const Board<Huge> rules = board();
  while ((rules.moves(discs_) | rules.replies(discs_)).any()) {
    const char colour = colour_letter(discs_.seat);
    if (rules.moves(discs_).empty()) {
      out += cat(colour, " player has no valid move.\n");
      discs_.hand_over();
    } else if (discs_.seat == computer_) {
      const int square = static_cast<int>(heuristic_move(rules, discs_, Goal::most));
      const auto [column, row] = rules.grid().coordinates(square);
      out += cat("Computer places ", colour, " at ", file_letter(row), file_letter(column), ".\n");
      place(square, out);
    } else {
      out += cat("Enter move for colour ", colour, " (RowCol): ");
      return;
    }
  }
  const int lead = discs_.of(black).count() - discs_.of(white).count();
  finish(lead == 0 ? no_seat : lead > 0 ? black : white, out);
}

void Dialogue::place(int square, std::string& out) {
  discs_ = board().after(discs_, square);
  print_board(out);
}

void Dialogue::finish(int winner, std::string& out) {
  out += winner == no_seat ? "Draw!\n" : cat(colour_letter(winner), " player wins.\n");
  awaiting_ = Awaiting::nothing;
}

void Dialogue::print_board(std::string& out) const {
  out += "  ";
  for (int column = 0; column < size_; ++column) out += file_letter(column);
  out += '\n';
  for (int row = 0; row < size_; ++row) {
    out += cat(file_letter(row), ' ');
    for (int column = 0; column < size_; ++column) {
      const int square = (row * Huge::stride) + column;
      out += discs_.of(black).has(square) ? 'B' : discs_.of(white).has(square) ? 'W' : 'U';
    }
    out += '\n';
  }
}

Board<Huge> Dialogue::board() const { return Board<Huge>({.start = Diagram::opening(size_)}); }

}  // namespace reversi
