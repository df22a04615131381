// Makes and joins regions. What does not depend on the position is worked out at once.
#pragma once

#include "model/book.hpp"

namespace rulebook {

Region of_parts(Region::Kind kind, std::vector<Region> parts);
Region fixed(const Sites& sites);
Region empty_sites(const Book& book);
Region pieces_of(Mask seats);
Region pieces_of_kind(Mask kinds);
Region either(Region a, Region b);
Region both(Region a, Region b);
Region except(Region a, Region b);

bool mentions(const Region& region, Region::Kind kind);

// Whether it can never hold a piece of that seat.
bool spares(const Region& region, int seat);

// Roughly, the steps that it takes to work out.
int cost_of(const Region& region);

}  // namespace rulebook
