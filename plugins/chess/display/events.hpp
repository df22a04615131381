// What a move does, in words.
#pragma once

#include <parlor/view.hpp>

#include "model/referee.hpp"

namespace parlor::chess {

void tell_move(const Referee& referee, const Position& before, Move move, Events& events);

}  // namespace parlor::chess
