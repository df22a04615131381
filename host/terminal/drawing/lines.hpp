// A view's lines, as box-drawing characters.
#pragma once

#include <map>
#include <utility>

#include "parlor/view.hpp"
#include "terminal/drawing/picture.hpp"

namespace parlor::host {

// Whether a line runs through the centre of every site, so that the sites are points, not fields.
bool stands_on_lines(const View& view);

// Collects lines between characters, so that they join where they meet.
class Tracing {
 public:
  struct Place {
    int column;
    int row;
  };

  void add(Place from, Place to);
  void draw(Picture& picture, const Pen& pen) const;

 private:
  void add_slanted(Place from, Place to);

  std::map<std::pair<int, int>, unsigned> arms_;  // by column and row
};

}  // namespace parlor::host
