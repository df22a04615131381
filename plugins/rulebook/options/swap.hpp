// The swap rule: the second seat takes over what the first has done.
#pragma once

#include "options/reader.hpp"

namespace rulebook {

// Finds where each piece goes, so that it is to the second seat what it was to the first.
void read_swap(Reader& reader);

}  // namespace rulebook
