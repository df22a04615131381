// The board editor.
#include "editor.hpp"

#include "common/shape.hpp"
#include "common/sheet_editor.hpp"
#include "variant.hpp"

namespace ataxx {

using namespace parlor;

namespace {

template <int Seat>
Layer::Names corners(int size) {
  return usual_squares(Diagram(size, size, Cell::vacant), Seat);
}

Layer piece_layer(int seat) {
  const std::string& name = seats()[seat].name;
  return {.option = "pieces",
          .field = name,
          .brush = {.id = name, .label = capitalised(name) + " piece", .seat = seat, .glyph = "●"},
          .token = {.seat = seat},
          .usual = seat == blue ? corners<blue> : corners<red>};
}

LayerEditor editor() {
  return {.smallest = min_size,
          .largest = max_size,
          .tint = slate,
          .help = "Paint the starting pieces and the obstacles.",
          .seats = seats(),
          .layers = {piece_layer(blue), piece_layer(red), obstacle_layer("obstacles")}};
}

// The options may make no game yet, which the host reports by itself.
Diagram fixtures_of(const Value& options) {
  Faults ignored;
  return bare_board(options, ignored);
}

}  // namespace

Canvas canvas_of(const Value& options) {
  if (common::goes_by_size(options)) return editor().canvas(options);
  return common::canvas_on(fixtures_of(options), editor(),
                           Value(options).set("pieces", all_pieces(options)));
}

Value painted(Value options, const Stroke& stroke) {
  if (common::goes_by_size(options)) return editor().paint(std::move(options), stroke);
  options.set("pieces", all_pieces(options));
  Value after = common::paint_on(fixtures_of(options), editor(), options, stroke);
  // A seat that lost its last piece is left out, and would get its corners back.
  Value pieces = Value::map();
  for (const Seat& seat : seats())
    pieces.set(seat.name, Value::list(after["pieces"][seat.name].items()));
  return after.set("pieces", pieces);
}

}  // namespace ataxx
