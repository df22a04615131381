// What the clock does to a game.
#pragma once

#include "session/record.hpp"

namespace parlor::host {

// The seat loses, unless the rules know that no rival could ever win.
Stop out_of_time(const Session& session, int seat);

// Plays a move for which the clock has been running, and notes what it showed. It must be in time.
void play_in_time(Record& record, Move move);

// Takes steps back, with the time that they took.
void rewind_with_clock(Record& record, std::size_t count);

// Sets each seat's clock to what it showed after that seat's last move.
void set_clock_by_steps(Record& record);

}  // namespace parlor::host
