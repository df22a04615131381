#include "plugin/squares.hpp"

#include <algorithm>

#include "parlor/grid.hpp"

namespace parlor::host {

std::vector<std::string> squares_in_range(std::string_view text) {
  const std::size_t dash = text.find('-');
  if (dash == std::string_view::npos) return {};
  const auto one = parse_square(trim(text.substr(0, dash)));
  const auto other = parse_square(trim(text.substr(dash + 1)));
  if (!one || !other) return {};
  const auto [left, right] = std::minmax(one->file, other->file);
  const auto [bottom, top] = std::minmax(one->rank, other->rank);
  std::vector<std::string> squares;
  for (int rank = bottom; rank <= top; ++rank) {
    for (int file = left; file <= right; ++file) squares.push_back(square_name({file, rank}));
  }
  return squares;
}

std::vector<std::string> with_ranges(const std::vector<std::string>& squares) {
  constexpr int shortest_run = 4;
  std::vector<std::string> items;
  for (std::size_t first = 0; first < squares.size();) {
    const auto corner = parse_square(squares[first]);
    // Whether the list goes on with that square of a rectangle of that width.
    const auto follows = [&](int index, int width) {
      return corner && first + index < squares.size() &&
             squares[first + index] ==
                 square_name({corner->file + (index % width), corner->rank + (index / width)});
    };
    int width = 1;
    while (follows(width, width + 1)) ++width;
    int count = width;
    while (follows(count, width)) ++count;
    count -= count % width;
    if (count < shortest_run) count = 1;
    items.push_back(count == 1 ? squares[first]
                               : cat(squares[first], '-', squares[first + count - 1]));
    first += count;
  }
  return items;
}

}  // namespace parlor::host
