// Reads regions.
#pragma once

#include "model/regions.hpp"
#include "options/reader.hpp"

namespace rulebook {

Region enemies(const Reader& reader);

// For the reader's seat. The whole board where the value is absent.
Region read_region(Reader& reader, const Value& value);

// For what must be known before the game starts.
Sites read_fixed_region(Reader& reader, const Value& value);

}  // namespace rulebook
