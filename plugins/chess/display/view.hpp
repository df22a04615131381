// How a position looks.
#pragma once

#include <parlor/view.hpp>

#include "model/referee.hpp"

namespace parlor::chess {

std::vector<Seat> seats();

// A chequered site for each square, and the coordinates.
void add_board(View& view, const Grid& grid);
Token piece_token(const PieceSet& pieces, Piece piece, std::string site);
// `Power::none` gives the mark of a mystery.
Mark power_mark(Power power);

void draw_position(const Referee& referee, const Position& position, bool reveal, View& view);

}  // namespace parlor::chess
