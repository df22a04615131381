#include "terminal/drawing/turning.hpp"

#include <algorithm>
#include <array>

#include "session/board_text.hpp"

namespace parlor::host {
namespace {

// The sites' extent along one axis.
struct Extent {
  double start;
  double end;

  double mirrored(double at, double length) const { return start + end - at - length; }
  bool holds(double at) const { return at >= start && at < end; }
};

Extent extent_of(const View& view, double Site::* at, double Site::* length) {
  Extent extent{view.sites.front().*at, view.sites.front().*at};
  for (const Site& site : view.sites)
    extent = {std::min(extent.start, site.*at), std::max(extent.end, site.*at + site.*length)};
  return extent;
}

}  // namespace

View turned(View view) {
  if (view.sites.empty()) return view;
  const Extent across = extent_of(view, &Site::x, &Site::width);
  const Extent down = extent_of(view, &Site::y, &Site::height);
  const bool is_slanted = std::ranges::count(view.sites, Shape::hexagon, &Site::shape) > 0;
  for (Site& site : view.sites) {
    site.x = across.mirrored(site.x, site.width);
    site.y = down.mirrored(site.y, site.height);
  }
  for (Label& label : view.labels) {
    if (is_slanted || across.holds(label.x)) label.x = across.mirrored(label.x, 1);
    if (is_slanted || down.holds(label.y)) label.y = down.mirrored(label.y, 1);
  }
  for (View::Line& line : view.lines) {
    line = {across.mirrored(line.x1, 0), down.mirrored(line.y1, 0), across.mirrored(line.x2, 0),
            down.mirrored(line.y2, 0)};
  }
  for (Token& token : view.tokens) {
    if (token.look == Look::wedge || token.facing != 0) token.facing = (token.facing + 180) % 360;
  }
  return view;
}

bool sits_opposite(const View& view, int seat) {
  std::array<double, 2> rows{};  // the others', and then the seat's
  std::array<int, 2> counts{};
  std::array<std::vector<double>, 2> discs;
  for (const Token& token : view.tokens) {
    const auto site = std::ranges::find(view.sites, token.site, &Site::name);
    if (token.seat == no_seat || site == view.sites.end()) continue;
    if (token.look == Look::disc) discs.at(token.seat == seat ? 1 : 0).push_back(site->y);
    if (!is_piece(token)) continue;
    rows.at(token.seat == seat ? 1 : 0) += site->y;
    ++counts.at(token.seat == seat ? 1 : 0);
  }
  // Discs have a side of the board only if they stand wholly apart.
  if (!discs[0].empty() && !discs[1].empty())
    return std::ranges::max(discs[1]) < std::ranges::min(discs[0]);
  return rows[1] * counts[0] < rows[0] * counts[1];
}

}  // namespace parlor::host
