// A surface to draw on. Half blocks give it two pixels for each character, with text on top.
#pragma once

#include <string>
#include <vector>

#include "terminal/drawing/paint.hpp"

namespace parlor::host {

// Text in one pen. Without a paper of its own, it lies on the pixels.
struct Span {
  std::string text;
  Pen pen{};
};

using Spans = std::vector<Span>;

int width_of(const Spans& spans);
std::string paint(const Spans& spans);

// What lies outside is cut off.
class Picture {
 public:
  Picture(int columns, int rows);

  // `y` counts half rows. Each of these covers the text that was there.
  void set_pixel(int x, int y, Colour colour);
  void write(int column, int row, const Spans& spans);

  // Without the empty rows above and below, and all as wide.
  std::vector<std::string> lines() const;

 private:
  struct Cell {
    Colour top = 0;
    Colour bottom = 0;
    bool has_text = false;
    Span span{};  // its text is empty in the second column of a wide character

    Span shown() const;
  };

  Cell* at(int column, int row);
  void erase_text(int column, int row);

  std::vector<std::vector<Cell>> rows_;
};

}  // namespace parlor::host
