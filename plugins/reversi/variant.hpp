// The options that Reversi and the games built on it share.
#pragma once

#include <cstdint>
#include <parlor/options.hpp>

#include "reversi/diagram.hpp"

namespace reversi {

parlor::Option size_option();
// All the others that `Variant::read` reads.
std::vector<parlor::Option> house_options();

enum class Goal : std::uint8_t { most, fewest };

struct Variant {
  Diagram start;
  bool must_flip = true;
  bool opens_freely = false;  // the first discs fill the middle, and need not flip
  bool wraps = false;
  Goal goal = Goal::most;
  bool counts_empty_squares = false;  // for the winner
  int handicap = 0;                   // corners that Black starts with
  bool goes_by_size = true;           // `size` alone gives the shape

  static Variant read(const parlor::Value& options, parlor::Faults& faults);
  // The same without `obstacles`.
  static Variant read_bare(const parlor::Value& options, parlor::Faults& faults);

  // The square that an option names for something that needs a vacant one; else it is a fault.
  std::optional<parlor::Coordinates> vacant_square(const parlor::Value& name,
                                                   parlor::Faults& faults) const;

  // Whether a plane with so many squares a side plays it. Only the largest can wrap.
  bool fits(int side) const { return !wraps && start.longer_side() <= side; }
};

}  // namespace reversi
