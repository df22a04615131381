#include <algorithm>

#include "options/geometry.hpp"

namespace rulebook {

using namespace parlor;

namespace {

// A step, as the words for directions see it.
struct Bearing {
  Place drawn;  // on hexagons, x counts half cells
  int ahead;
  int aside;
  bool is_straight;  // along a file or a rank, or between hexagons
  bool is_onward;
};

struct DirectionWord {
  std::string_view name;
  bool is_relative;
  bool (*covers)(const Bearing&);
};

constexpr std::array<DirectionWord, 17> direction_words{{
    {"orthogonal", false, [](const Bearing& b) { return b.is_straight; }},
    {"diagonal", false, [](const Bearing& b) { return !b.is_straight; }},
    {"forward", true, [](const Bearing& b) { return b.ahead > 0 && b.aside == 0; }},
    {"forward-diagonal", true, [](const Bearing& b) { return b.ahead > 0 && b.aside != 0; }},
    {"sideways", true, [](const Bearing& b) { return b.ahead == 0; }},
    {"backward", true, [](const Bearing& b) { return b.ahead < 0 && b.aside == 0; }},
    {"backward-diagonal", true, [](const Bearing& b) { return b.ahead < 0 && b.aside != 0; }},
    {"up", false, [](const Bearing& b) { return b.drawn.x == 0 && b.drawn.y > 0; }},
    {"down", false, [](const Bearing& b) { return b.drawn.x == 0 && b.drawn.y < 0; }},
    {"left", false, [](const Bearing& b) { return b.drawn.x < 0 && b.drawn.y == 0; }},
    {"right", false, [](const Bearing& b) { return b.drawn.x > 0 && b.drawn.y == 0; }},
    {"up-left", false, [](const Bearing& b) { return b.drawn.x < 0 && b.drawn.y > 0; }},
    {"up-right", false, [](const Bearing& b) { return b.drawn.x > 0 && b.drawn.y > 0; }},
    {"down-left", false, [](const Bearing& b) { return b.drawn.x < 0 && b.drawn.y < 0; }},
    {"down-right", false, [](const Bearing& b) { return b.drawn.x > 0 && b.drawn.y < 0; }},
    {"onward", false, [](const Bearing& b) { return b.is_onward; }},
    {"back", false, [](const Bearing& b) { return !b.is_onward; }},
}};

Bearing bearing_of(const Board& board, int site, int direction, Place forward) {
  const Place step = board.places[board.next(site, direction)] - board.places[site];
  const bool is_hexagonal = board.is_hexagonal();
  return {.drawn = {is_hexagonal ? (2 * step.x) - step.y : step.x, step.y},
          .ahead = dot(step, forward),
          .aside = is_hexagonal ? 0 : dot(step, {forward.y, -forward.x}),
          .is_straight = is_hexagonal || step.x == 0 || step.y == 0,
          .is_onward = direction % 2 == 0};
}

// Adds the sites from which a word leads in each direction.
void add_word(Reader& reader, const Value& value, Headings& all) {
  const Board& board = reader.book.board;
  if (!reader.may_read(value, Reader::dear_part)) return;
  const std::string name = lower(trim(value.text()));
  if (name == "any") {
    for (const Heading& heading : board.adjacent) all[heading.direction].from |= heading.from;
    return;
  }
  const auto* word = std::ranges::find(direction_words, name, &DirectionWord::name);
  const auto is_known = [&](const DirectionWord& each) {
    return board.shape == Board::Shape::graph || (each.name != "onward" && each.name != "back");
  };
  if (word != direction_words.end() && !is_known(*word))
    return reader.fault(
        value, cat(name, " follows a line, so it needs a board that is given by its lines"));
  if (word == direction_words.end()) {
    Names known{"any"};
    for (const DirectionWord& each : direction_words) {
      if (is_known(each)) known.emplace_back(each.name);
    }
    return reader.unknown(value, name, "direction", known);
  }
  reader.uses_homes = reader.uses_homes || word->is_relative;
  bool leads = false;
  for (const Heading& heading : board.directions) {
    heading.from.for_each([&](int site) {
      if (!word->covers(bearing_of(board, site, heading.direction, reader.forward[reader.seat])))
        return;
      all[heading.direction].from.add(site);
      leads = true;
    });
  }
  if (!leads) reader.fault(value, cat("no site of this board has a neighbour that lies ", name));
}

}  // namespace

const Names& side_names() {
  static const Names names{"bottom",      "top",       "left",         "right",
                           "bottom-left", "top-right", "bottom-right", "top-left"};
  return names;
}

Place inward(const Board& board, int side) {
  constexpr std::array<Place, 4> steps{{{0, 1}, {1, 0}, {1, 1}, {-1, 1}}};
  // The files of a hexagon lean, so its first one is its lower left side.
  const Place step = steps[board.shape == Board::Shape::hexagon && side / 2 == 2 ? 1 : side / 2];
  return side % 2 == 0 ? step : Place() - step;
}

Sites ranks_from(const Board& board, Place inward, Range ranks) {
  int nearest = INT32_MAX;
  for (const int site : board.all) nearest = std::min(nearest, dot(board.places[site], inward));
  Sites sites;
  for (const int site : board.all) {
    if (ranks.has(dot(board.places[site], inward) - nearest + 1)) sites.add(site);
  }
  return sites;
}

Headings read_headings(Reader& reader, const Value& value) {
  const Board& board = reader.book.board;
  if (!value.present()) return board.adjacent;
  Headings all = board.directions;
  for (Heading& heading : all) heading.from = {};
  const bool is_by_seat = value.kind() == Value::Kind::map;
  for (const Value& entry : value.items()) {
    if (is_by_seat && std::ranges::count(reader.seat_names(), entry.key()) == 0)
      reader.unknown(entry, entry.key(), "seat", reader.seat_names());
  }
  reader.uses_homes = reader.uses_homes || is_by_seat;
  for (const Value* word : each_of(is_by_seat ? value[reader.book.seats[reader.seat].name] : value))
    add_word(reader, *word, all);
  std::erase_if(all, [](const Heading& heading) { return heading.from.empty(); });
  return all;
}

Headings axes_of(const Board& board, const Headings& headings) {
  Headings axes;
  for (const Heading& heading : headings) {
    const int direction = heading.direction & ~1;
    if (axes.empty() || axes.back().direction != direction)
      axes.push_back(board.directions[direction]);
  }
  return axes;
}

}  // namespace rulebook
