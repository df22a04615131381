// Positions as text and as views.
#include "reversi/diagram.hpp"

namespace reversi {

using namespace parlor;

namespace {

Cell parse_cell(char symbol, int index) {
  const auto cell = static_cast<Cell>(upper(symbol));
  if (cell == Cell::black_disc || cell == Cell::white_disc || cell == Cell::vacant ||
      cell == Cell::obstacle) {
    return cell;
  }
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
  diagram.at({near, near}) = diagram.at({far, far}) = Cell::white_disc;
  diagram.at({near, far}) = diagram.at({far, near}) = Cell::black_disc;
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
  for (const Cell cell : cells) squares += static_cast<char>(cell);
  return cat(squares, ' ', static_cast<char>(disc_of(seat)));
}

void Diagram::draw(View& view) const {
  const Grid board = grid();
  view.add_grid(board, felt);
  for (const int square : board.squares()) {
    const Cell cell = cells[square];
    if (cell == Cell::obstacle) {
      view.tokens.push_back(obstacle_token(board.name(square)));
    } else if (cell != Cell::vacant) {
      view.tokens.push_back(
          {.site = board.name(square), .seat = cell == Cell::black_disc ? black : white});
    }
  }
}

}  // namespace reversi
