// Lists the canvases, and hands each stroke to its own.
#include "editing/editor.hpp"

namespace parlor::chess {
namespace {

// The host shows the faults when it checks the options.
PieceSet pieces_in(const Value& options) {
  Faults ignored;
  return {options["pieces"], ignored};
}

std::vector<Value> editable_pieces(const Value& options, const PieceSet& pieces) {
  std::vector<Value> entries;
  for (const Value& entry : options["pieces"].items()) {
    // One that is like another has no moves of its own.
    const PieceType& type = pieces[pieces.kind(std::string_view(entry.key()))];
    if (type.custom && type.like == no_kind) entries.push_back(entry);
  }
  return entries;
}

}  // namespace

std::vector<Canvas> all_canvases(const Value& options) {
  const PieceSet pieces = pieces_in(options);
  std::vector<Canvas> canvases{board_canvas(options, pieces)};
  for (const Value& entry : editable_pieces(options, pieces)) {
    canvases.push_back(piece_canvas(entry, pieces));
  }
  return canvases;
}

Value apply_stroke(Value options, const Stroke& stroke) {
  const PieceSet pieces = pieces_in(options);
  if (stroke.canvas == "board") {
    paint_board(options, pieces, stroke);
    return options;
  }
  for (const Value& entry : editable_pieces(options, pieces)) {
    if (stroke.canvas != piece_canvas_id(entry)) continue;
    paint_piece(options, entry, pieces, stroke);
    return options;
  }
  throw Refusal("there is no canvas ", stroke.canvas);
}

}  // namespace parlor::chess
