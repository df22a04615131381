#include "terminal/drawing/lines.hpp"

#include <algorithm>
#include <array>
#include <cmath>

namespace parlor::host {
namespace {

enum Arm : unsigned { west = 1, east = 2, north = 4, south = 8, falling = 16, rising = 32 };

bool runs_through(const View::Line& line, const Site& site) {
  constexpr double slack = 1e-3;
  const double x = site.x + (site.width / 2);
  const double y = site.y + (site.height / 2);
  return std::hypot(x - line.x1, y - line.y1) + std::hypot(x - line.x2, y - line.y2) <
         std::hypot(line.x2 - line.x1, line.y2 - line.y1) + slack;
}

std::string_view character_with(unsigned arms) {
  constexpr std::array<std::string_view, 16> boxes{" ", "─", "─", "─", "│", "┘", "└", "┴",
                                                   "│", "┐", "┌", "┬", "│", "┤", "├", "┼"};
  constexpr std::string_view plain = " ---|'''|...|+++";
  if ((arms & falling) != 0 && (arms & rising) != 0) return glyph_or("╳", "X");
  if (arms == falling) return glyph_or("╲", "\\");
  if (arms == rising) return glyph_or("╱", "/");
  return glyph_or(boxes.at(arms % boxes.size()), plain.substr(arms % boxes.size(), 1));
}

}  // namespace

bool stands_on_lines(const View& view) {
  return !view.lines.empty() && std::ranges::all_of(view.sites, [&](const Site& site) {
    return site.backdrop || std::ranges::any_of(view.lines, [&](const View::Line& line) {
             return runs_through(line, site);
           });
  });
}

void Tracing::add(Place from, Place to) {
  if (std::pair(to.row, to.column) < std::pair(from.row, from.column)) std::swap(from, to);
  if (from.row == to.row) {
    for (int column = from.column; column < to.column; ++column) {
      arms_[{column, from.row}] |= east;
      arms_[{column + 1, from.row}] |= west;
    }
  } else if (from.column == to.column) {
    for (int row = from.row; row < to.row; ++row) {
      arms_[{from.column, row}] |= south;
      arms_[{from.column, row + 1}] |= north;
    }
  } else {
    add_slanted(from, to);
  }
}

// One character in each row between the ends.
void Tracing::add_slanted(Place from, Place to) {
  for (int row = from.row + 1; row < to.row; ++row) {
    const double part = static_cast<double>(row - from.row) / (to.row - from.row);
    const auto column = static_cast<int>(std::lround(std::lerp(from.column, to.column, part)));
    arms_[{column, row}] |= to.column > from.column ? falling : rising;
  }
}

void Tracing::draw(Picture& picture, const Pen& pen) const {
  for (const auto& [place, arms] : arms_)
    picture.write(place.first, place.second, {{std::string(character_with(arms)), pen}});
}

}  // namespace parlor::host
