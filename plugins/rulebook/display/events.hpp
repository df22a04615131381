// Tells what a move does.
#pragma once

#include <parlor/view.hpp>

#include "engine/state.hpp"

namespace rulebook {

void tell_events(const Book& book, const Position& before, Move move, parlor::Events& events);

}  // namespace rulebook
