// The board and the pieces, in each style.
#pragma once

#include <parlor/view.hpp>

#include "model/variant.hpp"

namespace parlor::chess {

std::vector<Seat> seats();

// A site for each square, and the coordinates.
void add_board(View& view, const Grid& grid, Style style = Style::chess);
// The lines on which the pieces of xiangqi stand, with the river and the palaces.
void add_lines(View& view, const Variant& variant);

Token piece_token(const PieceSet& pieces, Piece piece, std::string site,
                  Style style = Style::chess);
// `Power::none` gives the mark of a mystery.
Mark power_mark(Power power);

}  // namespace parlor::chess
