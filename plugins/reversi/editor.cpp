// The board editor.
#include "reversi/editor.hpp"

#include "common/shape.hpp"
#include "common/sheet_editor.hpp"
#include "reversi/variant.hpp"

namespace reversi {

using namespace parlor;

namespace {

// Only such a start can be laid anew for another size.
bool has_usual_start(const Value& options) {
  const Value& opening = options["opening"];
  return common::goes_by_size(options) && (!opening.present() || opening.text() == "diagonal") &&
         options["handicap"].integer() == 0;
}

// The options may make no game yet, which the host reports by itself.
Diagram fixtures_of(const Value& options) {
  Faults ignored;
  return Variant::read_bare(options, ignored).start;
}

}  // namespace

LayerEditor board_editor() {
  return {.smallest = min_size,
          .largest = max_size,
          .rank_one = RankOne::top,
          .tint = felt,
          .help = "Paint obstacles. The starting discs stay.",
          .seats = seats(),
          .layers = {obstacle_layer("obstacles")},
          .fixtures = [](int size) {
            View view;
            Diagram::opening(size).draw(view, felt);
            return view.tokens;
          }};
}

Canvas canvas_of(const LayerEditor& editor, const Value& options) {
  if (has_usual_start(options)) return editor.canvas(options);
  return common::canvas_on(fixtures_of(options), editor, options);
}

Value painted(const LayerEditor& editor, Value options, const Stroke& stroke) {
  if (has_usual_start(options)) return editor.paint(std::move(options), stroke);
  const Diagram fixtures = fixtures_of(options);
  return common::paint_on(fixtures, editor, std::move(options), stroke);
}

}  // namespace reversi
