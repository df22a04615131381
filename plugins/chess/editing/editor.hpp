// Options edited by painting: one canvas for the board, and one for each custom piece. They work
// on any options that fit their declarations, whether or not those make a game.
#pragma once

#include <parlor/editing.hpp>

#include "model/piece_set.hpp"

namespace parlor::chess {

Canvas board_canvas(const Value& options, const PieceSet& pieces);
void paint_board(Value& options, const PieceSet& pieces, const Stroke& stroke);
// Takes a piece off the board, for both sides.
void clear_board_of(Value& options, const PieceType& type);

// `entry` is an item of the option `pieces` whose key names a piece.
Canvas piece_canvas(const Value& entry, const PieceSet& pieces);
void paint_piece(Value& options, const Value& entry, const PieceSet& pieces, const Stroke& stroke);
std::string piece_canvas_id(const Value& entry);

std::vector<Canvas> all_canvases(const Value& options);
Value apply_stroke(Value options, const Stroke& stroke);

// A list or a map without items is better left out of a file.
inline Value unless_empty(Value value) {
  return value.items().empty() ? Value() : std::move(value);
}

}  // namespace parlor::chess
