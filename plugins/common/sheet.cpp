// Draws a sheet.
#include "common/sheet.hpp"

namespace common {

using namespace parlor;

bool Sheet::holds(Cell cell) const { return std::ranges::find(cells, cell) != cells.end(); }

void Sheet::draw(View& view, Colour tint) const { draw_discs(view, grid(), cells, tint); }

}  // namespace common
