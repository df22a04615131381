// The options that shape the board.
#pragma once

#include <parlor/options.hpp>

#include "reversi/diagram.hpp"

namespace reversi {

parlor::Option obstacles_option();
parlor::Option must_flip_option();

struct Variant {
  Diagram start;
  bool must_flip = true;

  // Reads `size`, `obstacles` and `must_flip`.
  static Variant read(const parlor::Value& options, parlor::Faults& faults);

  // The square that an option names for something that needs a vacant one; else it is a fault.
  std::optional<parlor::Coordinates> vacant_square(const parlor::Value& name,
                                                   parlor::Faults& faults) const;
};

}  // namespace reversi
