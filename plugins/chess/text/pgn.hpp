// Games as PGN.
#pragma once

#include <parlor/files.hpp>

#include "model/referee.hpp"

namespace parlor::chess {

// The main line of each game, with its clocks; other comments, variations and annotations are
// passed over. A game that cannot be read has a fault that names the line.
void read_pgn(std::string_view text, const GameTaker& take);

// In PGN's export format. Throws a Refusal for a game with power-ups.
std::string write_pgn(const Referee& referee, const Position& start, const PlayedGame& game);

}  // namespace parlor::chess
