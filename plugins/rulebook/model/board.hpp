// Every board is the same thing: named sites, and directions that lead from one site to the next.
#pragma once

#include <cstdint>
#include <optional>
#include <parlor/bits.hpp>
#include <string>
#include <string_view>
#include <vector>

namespace rulebook {

inline constexpr int widest = 8;  // words of the largest board
using Sites = parlor::Bits<widest>;
inline constexpr int most_sites = Sites::capacity;
inline constexpr int no_site = -1;

// Also a step between two places. `y` grows upwards.
struct Place {
  int x = 0;
  int y = 0;

  friend bool operator==(Place, Place) = default;
  friend Place operator-(Place a, Place b) { return {a.x - b.x, a.y - b.y}; }
};

constexpr int dot(Place a, Place b) { return (a.x * b.x) + (a.y * b.y); }

// A direction, or the part of it that starts from some sites.
struct Heading {
  Sites from{};       // each has a next site
  int direction = 0;  // `direction ^ 1` is its opposite
  int shift = 0;      // what it adds to a site's number; 0 where that varies
};

using Headings = std::vector<Heading>;

struct Board {
  enum class Shape : std::uint8_t { rectangle, rhombus, hexagon, graph };
  enum class Look : std::uint8_t { cells, chequered, points };

  Shape shape = Shape::rectangle;
  Look look = Look::cells;
  int width = 0;  // of the grid, where there is one
  int height = 0;
  int top = 0;  // the greatest y
  Sites all{};
  Sites gaps{};                      // they have names and places, but are not among `all`
  std::vector<std::string> names{};  // empty for a number that is neither
  std::vector<Place> places{};
  std::vector<std::int16_t> steps{};  // for each direction, the next site of each site
  Headings directions{};
  Headings adjacent{};              // those that make sites neighbours
  std::vector<Sites> neighbours{};  // of each site

  int size() const { return static_cast<int>(places.size()); }
  int next(int site, int direction) const { return steps[(direction * places.size()) + site]; }
  bool is_hexagonal() const { return shape == Shape::rhombus || shape == Shape::hexagon; }

  // A site or a gap by its name, in any letter case.
  std::optional<int> find(std::string_view name) const;

  // "a1 to h8", for a message.
  std::string extent() const;

  // The sites row by row, as they are drawn.
  std::vector<std::vector<int>> rows() const;

  // The fewest steps between neighbours from any of these sites to each site, or -1.
  std::vector<int> distances_from(const Sites& start) const;
};

}  // namespace rulebook
