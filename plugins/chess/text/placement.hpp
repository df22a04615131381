// What stands where, as the first field of a FEN or a diagram writes it. It knows no rules.
#pragma once

#include <array>
#include <string>
#include <string_view>

#include "model/movement.hpp"

namespace parlor::chess {

inline constexpr char empty_cell = '.';
inline constexpr char gap_cell = '*';

struct Placement {
  Grid grid{};
  std::array<char, max_squares> cells{};   // by square: a letter, `empty_cell` or `gap_cell`
  std::array<int, max_squares> offsets{};  // where in the text each was read
  Squares turned{};                        // written after a +
  Squares promoted{};                      // written before a ~
};

// Reads `rows`, a part of `whole`, in which `separator` ends each rank. After a flaw the result is
// a fair guess: short ranks are filled up, and what does not fit is left out.
Placement read_placement(std::string_view whole, std::string_view rows, char separator,
                         Flaws& flaws);

// "4k3/8/..."
std::string fen_field(const Placement& placement);
// A line for each rank.
std::string diagram(const Placement& placement);

}  // namespace parlor::chess
