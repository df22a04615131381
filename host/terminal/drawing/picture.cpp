#include "terminal/drawing/picture.hpp"

#include <algorithm>

#include "base/encoding.hpp"

namespace parlor::host {

int width_of(const Spans& spans) {
  std::size_t width = 0;
  for (const Span& span : spans) width += display_width(span.text);
  return static_cast<int>(width);
}

std::string paint(const Spans& spans) {
  std::string text;
  for (const Span& span : spans) text += paint(span.text, span.pen);
  return text;
}

Picture::Picture(int columns, int rows) : rows_(rows, std::vector<Cell>(columns)) {}

Picture::Cell* Picture::at(int column, int row) {
  const bool inside =
      row >= 0 && row < std::ssize(rows_) && column >= 0 && column < std::ssize(rows_[row]);
  return inside ? &rows_[row][column] : nullptr;
}

void Picture::set_pixel(int x, int y, Colour colour) {
  if (Cell* cell = y < 0 ? nullptr : at(x, y / 2)) {
    erase_text(x, y / 2);
    (y % 2 == 0 ? cell->top : cell->bottom) = colour;
  }
}

// Half of a wide character would push the rest of its row aside.
void Picture::erase_text(int column, int row) {
  const auto is_second_half = [&](int of) {
    const Cell* cell = at(of, row);
    return cell != nullptr && cell->has_text && cell->span.text.empty();
  };
  const int first = is_second_half(column) ? column - 1 : column;
  const int last = is_second_half(column + 1) ? column + 1 : column;
  for (int each = first; each <= last; ++each) {
    if (Cell* cell = at(each, row)) cell->has_text = false;
  }
}

void Picture::write(int column, int row, const Spans& spans) {
  Cell* last = nullptr;
  for (const Span& span : spans) {
    for (std::string_view rest = span.text; !rest.empty();) {
      const std::string character(rest.substr(0, first_character(rest).length));
      rest.remove_prefix(character.size());
      const std::size_t width = display_width(character);
      if (width == 0 && last != nullptr) last->span.text += character;
      for (int part = 0; part < static_cast<int>(width); ++part) erase_text(column + part, row);
      for (std::size_t part = 0; part < width; ++part) {
        Cell* cell = at(column++, row);
        if (part == 0) last = cell;
        if (cell == nullptr) continue;
        cell->has_text = true;
        cell->span = {part == 0 ? character : "", span.pen};
      }
    }
  }
}

Span Picture::Cell::shown() const {
  if (has_text) {
    Span text = span;
    if (text.pen.paper == 0) text.pen.paper = top != 0 ? top : bottom;
    if (text.pen.ink == 0 && text.pen.paper != 0) text.pen.ink = ink_on(text.pen.paper);
    return text;
  }
  if (top == bottom) return {" ", {.paper = top}};
  if (bottom == 0) return {"▀", {.ink = top}};
  return {"▄", {.ink = bottom, .paper = top}};
}

std::vector<std::string> Picture::lines() const {
  const auto is_used = [](const std::vector<Cell>& row) {
    return std::any_of(row.begin(), row.end(),
                       [](const Cell& c) { return c.has_text || c.top != 0 || c.bottom != 0; });
  };
  const auto end = std::find_if(rows_.rbegin(), rows_.rend(), is_used).base();
  std::vector<std::string> lines;
  for (auto row = std::find_if(rows_.begin(), end, is_used); row != end; ++row) {
    Spans runs;
    for (const Cell& cell : *row) {
      const Span span = cell.shown();
      if (runs.empty() || runs.back().pen != span.pen) runs.push_back({"", span.pen});
      runs.back().text += span.text;
    }
    lines.push_back(paint(runs));
  }
  return lines;
}

}  // namespace parlor::host
