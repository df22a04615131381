// Draws a sheet.
#include "common/sheet.hpp"

namespace common {

using namespace parlor;

bool Sheet::holds(Cell cell) const { return std::ranges::find(cells, cell) != cells.end(); }

void Sheet::draw(View& view, Colour tint) const {
  const Grid board = grid();
  view.add_grid(board, tint);
  for (const int square : board.squares()) {
    const Cell cell = cells[square];
    if (cell == Cell::obstacle) {
      view.tokens.push_back(obstacle_token(board.name(square)));
    } else if (cell != Cell::vacant) {
      view.tokens.push_back({.site = board.name(square), .seat = static_cast<int>(cell)});
    }
  }
}

}  // namespace common
