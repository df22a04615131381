// Declares and reads the options that give a board its shape.
#include "common/shape.hpp"

#include <optional>

namespace common {

using namespace parlor;

namespace {

struct DrawnRow {
  int offset;  // of its first square in the text
  std::vector<Cell> cells{};
};

std::optional<Cell> drawn_cell(char symbol, Cell dash) {
  switch (lower(symbol)) {
    case 'x':
      return Cell::first_disc;
    case 'o':
      return Cell::second_disc;
    case '.':
      return Cell::vacant;
    case '#':
      return Cell::obstacle;
    case '-':
      return dash;
    default:
      return std::nullopt;
  }
}

// A row ends with its line or at a slash. Spaces and empty rows mean nothing.
std::optional<std::vector<DrawnRow>> drawn_rows(const Value& drawing, Cell dash, Faults& faults) {
  std::vector<DrawnRow> rows;
  bool is_in_row = false;
  for (int offset = 0; offset < std::ssize(drawing.text()); ++offset) {
    const char symbol = drawing.text()[offset];
    if (symbol == '\n' || symbol == '/') is_in_row = false;
    if (is_space(symbol) || symbol == '/') continue;
    const auto cell = drawn_cell(symbol, dash);
    if (!cell) {
      faults.add(drawing, offset, "a square is x, o, . (empty) or # (obstacle)");
      return std::nullopt;
    }
    if (!std::exchange(is_in_row, true)) rows.push_back({offset});
    rows.back().cells.push_back(*cell);
  }
  return rows;
}

std::optional<Sheet> drawn_sheet(const Value& drawing, const Shape& shape, Faults& faults) {
  const auto rows = drawn_rows(drawing, shape.dash, faults);
  if (!rows) return std::nullopt;
  const int height = static_cast<int>(rows->size());
  const int width = rows->empty() ? 0 : static_cast<int>(rows->front().cells.size());
  for (int row = 1; row < height; ++row) {
    const auto& [offset, cells] = (*rows)[row];
    if (std::ssize(cells) == width) continue;
    faults.add(drawing, offset,
               cat("row ", row + 1, " has ", counted(std::ssize(cells), "square"),
                   ", but the first has ", width));
    return std::nullopt;
  }
  if (std::min(width, height) < shape.shortest || std::max(width, height) > shape.longest) {
    faults.add(drawing, cat("the drawing is ", width, 'x', height, ", but a side has ",
                            shape.shortest, " to ", shape.longest, " squares",
                            height == 1 ? "; write its rows under `board: |`" : ""));
    return std::nullopt;
  }
  Sheet sheet(width, height, shape.rank_one, Cell::vacant);
  for (int row = 0; row < height; ++row) {
    std::ranges::copy((*rows)[row].cells, &sheet.at({0, sheet.grid().row(row)}));
  }
  return sheet;
}

// A size that gives neither side would be ignored.
void check_size(const Value& size, const Sheet& sheet, std::string_view cause, Faults& faults) {
  if (size.present() && size.integer() != sheet.width && size.integer() != sheet.height)
    faults.add(size,
               cat(cause, ' ', sheet.width, 'x', sheet.height, "; `size: null` drops this size"));
}

}  // namespace

Value Shape::default_size(const Value& options) const {
  const bool has_both_sides = options["width"].present() && options["height"].present();
  return has_both_sides || options["board"].present() ? Value() : Value(usual);
}

Option Shape::width_option() const {
  return option("width", "Files, in place of size", type::integer(shortest, longest));
}

Option Shape::height_option() const {
  return option("height", "Ranks, in place of size", type::integer(shortest, longest));
}

Option Shape::board_option() {
  return option("board",
                "The start, drawn in rows of x, o, . (empty) and # (obstacle), in place of size",
                type::text());
}

Sheet Shape::read(const Value& options, Faults& faults) const {
  const auto side = [&](const char* name) {
    const Value& length = options[options[name].present() ? name : "size"];
    return length.present() ? std::clamp(length.integer(), shortest, longest) : usual;
  };
  if (!options["board"].present()) {
    Sheet empty(side("width"), side("height"), rank_one, Cell::vacant);
    check_size(options["size"], empty, "width and height make the board", faults);
    return empty;
  }
  const auto drawn = drawn_sheet(options["board"], *this, faults);
  // On the largest board, no other option's square is blamed for the drawing's fault.
  if (!drawn) return {longest, longest, rank_one, Cell::vacant};
  for (const auto& [name, length] : {std::pair{"width", drawn->width}, {"height", drawn->height}}) {
    if (options[name].present() && options[name].integer() != length)
      faults.add(options[name], cat("board is drawn with a ", name, " of ", length));
  }
  check_size(options["size"], *drawn, "board is drawn", faults);
  return *drawn;
}

bool goes_by_size(const Value& options) {
  return !options["width"].present() && !options["height"].present() && !options["board"].present();
}

}  // namespace common
