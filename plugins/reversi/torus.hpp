// Finds moves and flips on a board that wraps around. They are the twins of those in flanks.hpp.
#pragma once

#include "reversi/flanks.hpp"

namespace reversi::torus {

using Squares = Huge::Squares;

// Every square moved by one step.
Squares moved(const Squares& squares, parlor::Coordinates step, const parlor::Grid& grid);

Squares flanking(const Squares& own, const Squares& enemy, const parlor::Grid& grid);
Squares claimed(const Squares& own, const Squares& enemy, int square, const parlor::Grid& grid);

}  // namespace reversi::torus
