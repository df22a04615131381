#include "model/board.hpp"

#include <algorithm>
#include <parlor/text.hpp>

namespace rulebook {

std::optional<int> Board::find(std::string_view name) const {
  const auto found = std::find(names.begin(), names.end(), parlor::lower(name));
  if (name.empty() || found == names.end()) return std::nullopt;
  return static_cast<int>(found - names.begin());
}

std::string Board::extent() const {
  return parlor::cat(names[all.first()], " to ", names[all.last()]);
}

std::vector<std::vector<int>> Board::rows() const {
  std::vector<int> sites;
  for (const int site : all) sites.push_back(site);
  std::sort(sites.begin(), sites.end(), [this](int a, int b) {
    return places[a].y != places[b].y ? places[a].y > places[b].y : places[a].x < places[b].x;
  });
  std::vector<std::vector<int>> all_rows;
  for (const int site : sites) {
    if (all_rows.empty() || places[all_rows.back().front()].y != places[site].y)
      all_rows.emplace_back();
    all_rows.back().push_back(site);
  }
  return all_rows;
}

std::vector<int> Board::distances_from(const Sites& start) const {
  std::vector<int> distances(places.size(), -1);
  Sites seen = start;
  Sites ring = start;
  for (int distance = 0; ring.any(); ++distance) {
    Sites outer;
    ring.for_each([&](int site) {
      distances[site] = distance;
      outer |= neighbours[site];
    });
    ring = outer - seen;
    seen |= outer;
  }
  return distances;
}

}  // namespace rulebook
