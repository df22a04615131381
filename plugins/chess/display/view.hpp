// How a position looks.
#pragma once

#include <parlor/view.hpp>

#include "model/referee.hpp"

namespace parlor::chess {

void draw_position(const Referee& referee, const Position& position, bool reveal, View& view);

}  // namespace parlor::chess
