// A board as the other side sees it.
#pragma once

#include "parlor/view.hpp"

namespace parlor::host {

// Turned by half a circle. Coordinates stay on their side of a board of squares.
View turned(View view);

// Whether the seat's pieces stand farther up than the others'.
bool sits_opposite(const View& view, int seat);

}  // namespace parlor::host
