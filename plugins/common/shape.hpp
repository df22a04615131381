// The options that give a board its shape: `size`, `width` and `height`, or a drawing in `board`.
#pragma once

#include <parlor/options.hpp>

#include "common/sheet.hpp"

namespace common {

// What one game allows.
struct Shape {
  int shortest;  // of a side
  int longest;
  int usual;  // the default of `size`
  parlor::RankOne rank_one;
  Cell dash;  // what - draws, as in the game's positions

  // `size` has no default where it would mean nothing, so one that is given there is noticed.
  template <const Shape& shape>
  static parlor::Option size_option() {
    return parlor::option("size", "Squares along each side",
                          parlor::type::integer(shape.shortest, shape.longest))
        .defaults_to(shape.usual)
        .computed([](const parlor::Value& options) { return shape.default_size(options); })
        .main();
  }
  parlor::Value default_size(const parlor::Value& options) const;

  // None of these has a default, so that files that give only `size` keep their fingerprints.
  parlor::Option width_option() const;
  parlor::Option height_option() const;
  static parlor::Option board_option();

  // The drawing, or else an empty board. Even after a fault, its sides are within the limits.
  Sheet read(const parlor::Value& options, parlor::Faults& faults) const;
};

// Whether `size` alone gives the shape.
bool goes_by_size(const parlor::Value& options);

}  // namespace common
