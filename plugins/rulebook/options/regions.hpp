// Reads regions, and joins them. What does not depend on the position is worked out at once.
#pragma once

#include "options/reader.hpp"

namespace rulebook {

Region fixed(const Sites& sites);
Region empty_sites(const Book& book);
Region pieces_of(Mask seats);
Region pieces_of_kind(Mask kinds);
Region enemies(const Reader& reader);
Region either(Region a, Region b);
Region both(Region a, Region b);
Region except(Region a, Region b);

// For the reader's seat. The whole board where the value is absent.
Region read_region(Reader& reader, const Value& value);

// For what must be known before the game starts.
Sites read_fixed_region(Reader& reader, const Value& value);

bool mentions(const Region& region, Region::Kind kind);

// Whether it can never hold a piece of that seat.
bool spares(const Region& region, int seat);

// Roughly, the steps that it takes to work out.
int cost_of(const Region& region);

}  // namespace rulebook
