// Reads who plays, with what, and from where.
#pragma once

#include "options/reader.hpp"

namespace rulebook {

// In this order, with the board between the first two.
void read_seats(Reader& reader);
void read_homes(Reader& reader);
void read_pieces(Reader& reader);
void read_start(Reader& reader);

}  // namespace rulebook
