// What follows from a rule book as a whole: shortcuts for the engine, the swap, and its limits.
#pragma once

#include "options/reader.hpp"

namespace rulebook {

void draw_consequences(Reader& reader);

}  // namespace rulebook
