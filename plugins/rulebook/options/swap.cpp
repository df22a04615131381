#include "options/swap.hpp"

#include <algorithm>

namespace rulebook {

using namespace parlor;

namespace {

// Each site of the board, as it is under a mirror or a turn.
class Image {
 public:
  // The site whose coordinates along the axes `to` are those of this one along `from`.
  Image(const Board& board, std::array<Place, 2> from, std::array<Place, 2> to)
      : sites(board.size(), no_site), board_(board) {
    const std::vector<Place> before = coordinates(from);
    const std::vector<Place> after = coordinates(to);
    for (const int site : board.all) {
      const int image = static_cast<int>(std::ranges::find(after, before[site]) - after.begin());
      if (image < board.size() && board.all.has(image)) sites[site] = image;
    }
  }

  // Whether the first seat's rules become the second's.
  bool maps(const Role& a, const Role& b) const {
    for (const int site : board_.all) {
      if (sites[site] == no_site) return false;
    }
    return maps(board_.adjacent, board_.adjacent) && maps(a.counted, b.counted) &&
           each_maps(a.moves, b.moves) && each_maps(a.effects, b.effects) &&
           each_maps(a.endings, b.endings) && each_maps(a.promotions, b.promotions);
  }

  std::vector<int> sites;

 private:
  std::vector<Place> coordinates(std::array<Place, 2> axes) const {
    std::vector<Place> all;
    all.reserve(board_.places.size());
    Place least{INT32_MAX, INT32_MAX};
    for (const Place place : board_.places)
      all.push_back({dot(place, axes[0]), dot(place, axes[1])});
    for (const int site : board_.all)
      least = {std::min(least.x, all[site].x), std::min(least.y, all[site].y)};
    for (Place& place : all) place = place - least;
    return all;
  }

  template <class Part>
  bool each_maps(const std::vector<Part>& a, const std::vector<Part>& b) const {
    return std::ranges::equal(a, b, [this](const Part& x, const Part& y) { return maps(x, y); });
  }

  bool maps(const Sites& a, const Sites& b) const {
    Sites image;
    (a & board_.all).for_each([&](int site) { image.add(sites[site]); });
    return image == (b & board_.all);
  }

  bool maps(const Headings& a, const Headings& b) const {
    const auto next_sites = [this](const Headings& headings, int site) {
      Sites next;
      for (const Heading& heading : headings) {
        if (heading.from.has(site)) next.add(board_.next(site, heading.direction));
      }
      return next;
    };
    for (const int site : a.empty() && b.empty() ? Sites() : board_.all) {
      if (!maps(next_sites(a, site), next_sites(b, sites[site]))) return false;
    }
    return true;
  }

  // Lines have no way, so a mirror may reverse them.
  Headings both_ways(const Headings& axes) const {
    Headings all = axes;
    for (const Heading& axis : axes) all.push_back(board_.directions[axis.direction ^ 1]);
    return all;
  }

  bool maps(const Region& a, const Region& b) const {
    const bool is_line = a.kind == Region::Kind::lined;
    return a.kind == b.kind && maps(a.sites, b.sites) && each_maps(a.parts, b.parts) &&
           (is_line ? maps(both_ways(a.along), both_ways(b.along)) : maps(a.along, b.along));
  }

  bool maps(const Test& a, const Test& b) const {
    return each_maps(a.regions, b.regions) && maps(both_ways(a.along), both_ways(b.along));
  }
  bool maps(const Guard& a, const Guard& b) const {
    return each_maps(a.when, b.when) && each_maps(a.unless, b.unless);
  }
  bool maps(const EffectRule& a, const EffectRule& b) const {
    return maps(a.region, b.region) && maps(a.guard, b.guard);
  }
  bool maps(const Ending& a, const Ending& b) const { return each_maps(a.condition, b.condition); }
  bool maps(const Promotion& a, const Promotion& b) const { return maps(a.zone, b.zone); }

  bool maps(const MoveRule& a, const MoveRule& b) const {
    return maps(a.from, b.from) && maps(a.to, b.to) && maps(a.over, b.over) &&
           maps(a.headings, b.headings) && maps(a.guard, b.guard) && each_maps(a.must, b.must) &&
           each_maps(a.never, b.never);
  }

  const Board& board_;
};

}  // namespace

void read_swap(Reader& reader) {
  Book& book = reader.book;
  const Value& swap = reader.options["swap"];
  const char* obstacle =
      book.seat_count != 2                         ? "needs two seats"
      : !book.rolls.empty()                        ? "does not go with dice"
      : book.roles[0].bonus != book.roles[1].bonus ? "does not go with a bonus for one seat"
      : reader.tells_seats_apart ? "does not go with rules that name a seat, as 'by' and 'seat' do"
                                 : nullptr;
  if (obstacle != nullptr) return reader.fault(swap, cat("the swap rule ", obstacle));
  book.counted_turns = std::max(book.counted_turns, 1);

  const Place first = reader.forward[0];
  const Place second = reader.forward[1];
  const Place across{first.y, -first.x};
  const std::array<Place, 2> as_drawn{{{1, 0}, {0, 1}}};
  for (const Image& image :
       {Image(book.board, as_drawn, as_drawn), Image(book.board, {across, first}, {across, second}),
        Image(book.board, {across, first}, {Place() - across, second}),
        Image(book.board, {second, first}, {first, second})}) {
    if (!image.maps(book.roles[0], book.roles[1]) || !image.maps(book.roles[1], book.roles[0]))
      continue;
    book.swap_image = image.sites;
    return;
  }
  reader.fault(
      swap,
      "the swap rule needs a board and rules that look the same from the homes of both seats");
}

}  // namespace rulebook
