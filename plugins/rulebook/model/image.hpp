// Mirrors and turns of a board, and whether the rules stay the same under them.
#pragma once

#include <algorithm>

#include "model/book.hpp"

namespace rulebook {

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

}  // namespace rulebook
