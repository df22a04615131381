// Reads the moves, and finds out how they bear on one another.
#pragma once

#include "options/reader.hpp"

namespace rulebook {

// Into the role of the reader's seat, whose effects have been read.
void read_moves(Reader& reader);

// No turn has more of them.
int most_moves_by(const Board& board, const MoveRule& rule);

}  // namespace rulebook
