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
  Diagram diagram(size, size, Cell::vacant);
  diagram.lay_middle(false);
  return diagram;
}

std::array<Coordinates, 4> Diagram::middle() const {
  const int right = width / 2;
  const int bottom = height / 2;
  return {{{right - 1, bottom - 1}, {right, bottom - 1}, {right - 1, bottom}, {right, bottom}}};
}

void Diagram::lay_middle(bool is_parallel) {
  const auto [top_left, top_right, bottom_left, bottom_right] = middle();
  at(top_left) = at(is_parallel ? top_right : bottom_right) = disc_of(white);
  at(bottom_left) = at(is_parallel ? bottom_right : top_right) = disc_of(black);
}

Diagram Diagram::parse(std::string_view text, int files, int ranks) {
  // In the public problem sets, a semicolon starts the solutions.
  const std::vector<std::string_view> fields = words(text.substr(0, text.find(';')));
  Diagram diagram(files, ranks, Cell::vacant);
  if (fields.size() != 2) {
    throw Refusal("a position is ", diagram.cells.size(),
                  " squares (X, O, - or #), a space, and X or O to move");
  }
  if (fields[0].size() != diagram.cells.size()) {
    throw Refusal("the position has ", counted(std::ssize(fields[0]), "square"),
                  ", but a board of ", files, 'x', ranks, " has ", diagram.cells.size());
  }
  for (int i = 0; i < files * ranks; ++i) diagram.cells[i] = parse_cell(fields[0][i], i);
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
