// Declares and checks the options that shape the board.
#include "reversi/variant.hpp"

namespace reversi {

using namespace parlor;

Option obstacles_option() {
  return option("obstacles", "Squares that hold no disc and close no run",
                type::list(type::square()))
      .defaults_to(Value::list());
}

Option must_flip_option() {
  return option("must_flip", "A move must flip a disc; if false, any empty square will do",
                type::boolean())
      .defaults_to(true);
}

Variant Variant::read(const Value& options, Faults& faults) {
  Variant variant{Diagram::opening(options["size"].integer()), options["must_flip"].boolean()};
  for (const Value& name : options["obstacles"].items()) {
    if (const auto at = variant.vacant_square(name, faults)) variant.start.at(*at) = Cell::obstacle;
  }
  return variant;
}

std::optional<Coordinates> Variant::vacant_square(const Value& name, Faults& faults) const {
  const Grid grid = start.grid();
  const auto square = faults.square(name, grid);
  if (!square) return std::nullopt;
  const Cell cell = start.cells[*square];
  if (cell == Cell::vacant) return grid.coordinates(*square);
  faults.add(name,
             cat(name.text(), cell == Cell::obstacle ? " already holds an obstacle"
                                                     : " holds one of the four starting discs"));
  return std::nullopt;
}

}  // namespace reversi
