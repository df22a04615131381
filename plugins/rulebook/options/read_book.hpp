// Compiles the options into a rule book.
#pragma once

#include "options/reader.hpp"

namespace rulebook {

// Only the seats, the board and the pieces, as an editor needs them. Returns whether they are
// sound.
bool read_equipment(Reader& reader);

// It is of no use if there are faults.
Book read_book(const Value& options, parlor::Faults& faults);

}  // namespace rulebook
