// Picks groups of mirrored squares that add up to the obstacles asked for.
#include "scatter.hpp"

#include <array>
#include <parlor/random.hpp>
#include <set>

namespace ataxx {

using namespace parlor;

namespace {

// How many groups there are of each size.
using Stock = std::array<int, 5>;

Stock stock_of(const std::vector<std::vector<int>>& groups) {
  Stock stock{};
  for (const auto& group : groups) ++stock.at(group.size());
  return stock;
}

// Each size divides the next, so taking the largest first finds a way if there is one.
bool adds_up_to(const Stock& stock, int count) {
  if (count < 0) return false;
  for (const int size : {4, 2, 1}) count -= size * std::min(stock[size], count / size);
  return count == 0;
}

}  // namespace

Scatter::Scatter(const Diagram& start, Reach reach, int count) : count_(count) {
  if (count == 0) return;
  Diagram room = start;
  for (const int seat : {blue, red}) {
    std::vector<int> spared = start.vacant_near(seat, 1);
    if (spared.empty()) spared = start.vacant_near(seat, reach.jump);
    for (const int square : spared) room.cells[square] = Cell::obstacle;
  }
  const Grid grid = start.grid();
  const auto is_free = [&](int square) { return room.cells[square] == Cell::vacant; };
  for (int rank = 0; 2 * rank < start.height; ++rank) {
    for (int file = 0; 2 * file < start.width; ++file) {
      const int far_file = start.width - 1 - file;
      const int far_rank = start.height - 1 - rank;
      const std::set<int> images{grid.square({file, rank}), grid.square({far_file, rank}),
                                 grid.square({file, far_rank}), grid.square({far_file, far_rank})};
      if (std::ranges::all_of(images, is_free)) groups_.emplace_back(images.begin(), images.end());
    }
  }
}

std::optional<std::string> Scatter::flaw() const {
  const Stock stock = stock_of(groups_);
  if (adds_up_to(stock, count_)) return std::nullopt;
  const int room = (4 * stock[4]) + (2 * stock[2]) + stock[1];
  if (count_ > room) {
    return cat("the board has room for only ", counted(room, "mirrored obstacle"),
               " away from the pieces");
  }
  int fewer = count_;
  int more = count_;
  while (!adds_up_to(stock, fewer)) --fewer;
  while (!adds_up_to(stock, more)) ++more;
  return cat(counted(count_, "obstacle"), " cannot lie symmetrically on this board; ", fewer,
             " or ", more, " can");
}

Diagram Scatter::laid_on(Diagram start, std::uint64_t seed) const {
  std::vector<Group> groups = groups_;
  Random(seed).shuffle(groups);
  Stock later = stock_of(groups);
  int missing = count_;
  for (const Group& group : groups) {
    const int size = static_cast<int>(group.size());
    --later.at(size);
    if (!adds_up_to(later, missing - size)) continue;
    missing -= size;
    for (const int square : group) start.cells[square] = Cell::obstacle;
  }
  return start;
}

}  // namespace ataxx
