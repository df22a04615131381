#include "model/regions.hpp"

#include <algorithm>

namespace rulebook {
namespace {

bool is_nothing(const Region& region) {
  return region.kind == Region::Kind::fixed && region.sites.empty();
}

}  // namespace

Region of_parts(Region::Kind kind, std::vector<Region> parts) {
  return {.kind = kind, .parts = std::move(parts)};
}
Region fixed(const Sites& sites) { return {.sites = sites}; }
Region empty_sites(const Book& book) {
  return {.kind = Region::Kind::empty, .sites = book.board.all};
}
Region pieces_of(Mask seats) { return {.kind = Region::Kind::seats, .members = seats}; }
Region pieces_of_kind(Mask kinds) { return {.kind = Region::Kind::pieces, .members = kinds}; }

Region either(Region a, Region b) {
  if (is_nothing(a)) return b;
  if (is_nothing(b)) return a;
  if (a.kind == b.kind && a.kind <= Region::Kind::pieces)
    return {.kind = a.kind, .sites = a.sites | b.sites, .members = a.members | b.members};
  if (a.kind != Region::Kind::either) a = of_parts(Region::Kind::either, {std::move(a)});
  const auto alike = std::ranges::find(a.parts, b.kind, &Region::kind);
  if (alike != a.parts.end() && b.kind <= Region::Kind::pieces) {
    *alike = either(*alike, std::move(b));
  } else {
    a.parts.push_back(std::move(b));
  }
  return a;
}

Region both(Region a, Region b) {
  if (a.kind <= Region::Kind::empty && b.kind <= Region::Kind::empty)
    return {.kind = std::max(a.kind, b.kind), .sites = a.sites & b.sites};
  return of_parts(Region::Kind::both, {std::move(a), std::move(b)});
}

Region except(Region a, Region b) {
  if (a.kind <= Region::Kind::empty && b.kind == Region::Kind::fixed)
    return {.kind = a.kind, .sites = a.sites - b.sites};
  return of_parts(Region::Kind::except, {std::move(a), std::move(b)});
}

bool mentions(const Region& region, Region::Kind kind) {
  return region.kind == kind || std::ranges::any_of(region.parts, [&](const Region& part) {
           return mentions(part, kind);
         });
}

bool spares(const Region& region, int seat) {
  const auto part_spares = [&](const Region& part) { return spares(part, seat); };
  switch (region.kind) {
    case Region::Kind::empty:
    case Region::Kind::walls:
      return true;
    case Region::Kind::seats:
      return !has(region.members, seat);
    case Region::Kind::either:
      return std::ranges::all_of(region.parts, part_spares);
    case Region::Kind::both:
      return std::ranges::any_of(region.parts, part_spares);
    case Region::Kind::except:
    case Region::Kind::lined:
    case Region::Kind::flanked:
    case Region::Kind::surrounded:
      return spares(region.parts[0], seat);
    default:
      return false;
  }
}

int cost_of(const Region& region) {
  int cost = region.kind < Region::Kind::next_to    ? 1
             : region.kind == Region::Kind::next_to ? 8
                                                    : 40;
  for (const Region& part : region.parts) cost += cost_of(part);
  return cost;
}

}  // namespace rulebook
