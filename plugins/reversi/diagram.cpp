// Positions as text.
#include "reversi/diagram.hpp"

namespace reversi {

using namespace parlor;

namespace {

constexpr std::string_view symbols = "XO-#";  // by Cell

char symbol_of(Cell cell) { return symbols[static_cast<int>(cell)]; }

Cell parse_cell(char symbol, int index) {
  const std::size_t cell = symbols.find(upper(symbol));
  if (cell != std::string_view::npos) return static_cast<Cell>(cell);
  throw Refusal("square ", index + 1, " of the position must be X, O, - or #");
}

}  // namespace

const std::vector<Seat>& seats() {
  static const std::vector<Seat> both{{"black", 0x202020, 'X'}, {"white", 0xF4F4F4, 'O'}};
  return both;
}

Diagram Diagram::opening(int size) {
  Diagram diagram(size, Cell::vacant);
  const int far = size / 2;
  const int near = far - 1;
  diagram.at({near, near}) = diagram.at({far, far}) = disc_of(white);
  diagram.at({near, far}) = diagram.at({far, near}) = disc_of(black);
  return diagram;
}

Diagram Diagram::parse(std::string_view text, int size) {
  // In the public problem sets, a semicolon starts the solutions.
  const std::vector<std::string_view> fields = words(text.substr(0, text.find(';')));
  Diagram diagram(size, Cell::vacant);
  if (fields.size() != 2) {
    throw Refusal("a position is ", diagram.cells.size(),
                  " squares (X, O, - or #), a space, and X or O to move");
  }
  if (fields[0].size() != diagram.cells.size()) {
    throw Refusal("the position has ", counted(std::ssize(fields[0]), "square"),
                  ", but a board of ", size, 'x', size, " has ", diagram.cells.size());
  }
  for (int i = 0; i < size * size; ++i) diagram.cells[i] = parse_cell(fields[0][i], i);
  const std::string mover = lower(fields[1]);
  if (mover != "x" && mover != "o") {
    throw Refusal("the seat to move must be X or O, not ", fields[1]);
  }
  diagram.seat = mover == "x" ? black : white;
  return diagram;
}

std::string Diagram::text() const {
  std::string squares;
  for (const Cell cell : cells) squares += symbol_of(cell);
  return cat(squares, ' ', symbol_of(disc_of(seat)));
}

}  // namespace reversi
