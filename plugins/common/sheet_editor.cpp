// Lends a sheet to the SDK's editor, which knows only square boards.
#include "common/sheet_editor.hpp"

namespace common {

using namespace parlor;

namespace {

// Makes it the editor of an empty square that covers the sheet.
void cover(const Sheet& sheet, LayerEditor& editor) {
  editor.smallest = editor.largest = sheet.longer_side();
  editor.fixtures = nullptr;
  for (Layer& layer : editor.layers) layer.usual = nullptr;
}

}  // namespace

Canvas canvas_on(const Sheet& sheet, LayerEditor editor, const Value& options) {
  cover(sheet, editor);
  Canvas canvas = editor.canvas(options);
  std::erase_if(canvas.tools, [](const Tool& tool) { return tool.kind == Tool::Kind::button; });
  const View square = std::exchange(canvas.view, {});
  sheet.draw(canvas.view, editor.tint);
  for (const Token& token : square.tokens) {
    if (sheet.grid().contains(*parse_square(token.site))) canvas.view.tokens.push_back(token);
  }
  return canvas;
}

Value paint_on(const Sheet& sheet, LayerEditor editor, Value options, const Stroke& stroke) {
  if (stroke.tool == "smaller" || stroke.tool == "larger")
    throw Refusal("this board is resized in its options: size, width, height or board");
  const int square = sheet.grid().parse(stroke.site);
  if (stroke.tool != "erase" && sheet.cells[square] != Cell::vacant)
    throw Refusal(sheet.grid().name(square), " is taken at the start of each game");
  cover(sheet, editor);
  return editor.paint(std::move(options), stroke);
}

}  // namespace common
