#include <algorithm>
#include <parlor/grid.hpp>

#include "options/geometry.hpp"
#include "text/diagram.hpp"

namespace rulebook {

using namespace parlor;

namespace {

using Shape = Board::Shape;

void add_direction(Board& board, const std::vector<std::int16_t>& next) {
  Heading heading{.direction = static_cast<int>(board.directions.size())};
  std::set<int> shifts;
  for (int site = 0; site < board.size(); ++site) {
    const bool leads = board.all.has(site) && next[site] != no_site && board.all.has(next[site]);
    board.steps.push_back(leads ? next[site] : std::int16_t{no_site});
    if (!leads) continue;
    heading.from.add(site);
    shifts.insert(next[site] - site);
  }
  if (shifts.size() == 1 && std::abs(*shifts.begin()) < 64) heading.shift = *shifts.begin();
  board.directions.push_back(heading);
}

using Steps = std::vector<std::vector<std::int16_t>>;

// The sites and where each direction leads, before any gap is made.
struct Plan {
  Board board;
  Steps steps;
};

Plan grid_plan(Shape shape, int width, int height) {
  Plan plan{{.shape = shape, .width = width, .height = height}, {}};
  Board& board = plan.board;
  // Boards of hexagons are lettered from the top, as those of Hex are.
  const Grid grid(width, height, board.is_hexagonal() ? RankOne::top : RankOne::bottom);
  for (int site = 0; site < grid.area(); ++site) {
    const auto [file, rank] = grid.coordinates(site);
    const bool is_there =
        shape != Shape::hexagon || std::abs(file + rank - (width - 1)) <= width / 2;
    board.names.push_back(is_there ? grid.name(site) : "");
    board.places.push_back({file, height - 1 - grid.row(rank)});
    if (is_there) board.all.add(site);
  }
  for (const Coordinates axis : line_steps) {
    if (board.is_hexagonal() && axis == Coordinates{1, 1}) continue;
    for (const Coordinates step : {axis, -axis}) {
      std::vector<std::int16_t>& next = plan.steps.emplace_back();
      for (int site = 0; site < grid.area(); ++site)
        next.push_back(static_cast<std::int16_t>(grid.step(site, step).value_or(no_site)));
    }
  }
  return plan;
}

class GraphReader {
 public:
  GraphReader(Reader& reader, const Value& options) : reader_(reader), options_(options) {}

  Plan read() {
    for (const Value& point : options_["points"].items()) {
      if (!std::ranges::all_of(point.key(), [](char c) { return is_lower(c) || is_digit(c); }) ||
          point.key() == "pass" || point.key() == "stop" || point.key() == "swap")
        reader_.fault(
            point,
            "a point's name is made of small letters and digits, and is not pass, stop or swap");
      add_point(point, point.key(), {point.items()[0].integer(), point.items()[1].integer()});
    }
    std::vector<std::vector<int>> lines;
    for (const Value& line : options_["lines"].items()) lines.push_back(read_line(line));
    for (std::size_t i = 0; i < lines.size() && !reader_.has_faults(); ++i)
      lay(options_["lines"].items()[i], lines[i]);
    return std::move(plan_);
  }

 private:
  int add_point(const Value& where, const std::string& name, Place place) {
    Board& board = plan_.board;
    if (const auto known = board.find(name)) return *known;
    if (const auto other = std::ranges::find(board.places, place); other != board.places.end())
      reader_.fault(
          where, cat(name, " is in the same place as ", board.names[other - board.places.begin()]));
    if (board.size() == most_sites) {
      reader_.fault(where, cat("more than the limit of ", most_sites, " sites"));
      return 0;
    }
    board.all.add(board.size());
    board.names.push_back(name);
    board.places.push_back(place);
    return board.size() - 1;
  }

  // "a1-e5" is each square on the straight way between the two.
  void read_points(const Value& item, std::vector<int>& line) {
    const std::string text = lower(trim(item.text()));
    if (const auto known = plan_.board.find(text)) return line.push_back(*known);
    const std::vector<std::string_view> ends = split(text, '-');
    const auto first = parse_square(trim(ends.front()));
    const auto last = parse_square(trim(ends.back()));
    if (!first || !last || ends.size() > 2)
      return reader_.unknown(item, text, "square such as c3, and not among the points",
                             keys_of(options_["points"]));
    const int files = last->file - first->file;
    const int ranks = last->rank - first->rank;
    const int length = std::max({std::abs(files), std::abs(ranks), 1});
    if (files % length != 0 || ranks % length != 0)
      return reader_.fault(item, "a range in a line runs along a rank, a file or a diagonal");
    for (int i = 0; i <= (first == last ? 0 : length); ++i) {
      const Coordinates at{first->file + (i * files / length), first->rank + (i * ranks / length)};
      line.push_back(add_point(item, square_name(at), {at.file, at.rank}));
    }
  }

  std::vector<int> read_line(const Value& value) {
    std::vector<int> line;
    for (const Value* item : each_of(value)) read_points(*item, line);
    if (std::set(line.begin(), line.end()).size() < line.size()) {
      reader_.fault(value, "a line passes a point only once; write a ring as two lines");
    } else if (line.size() < 2 && !reader_.has_faults()) {
      reader_.fault(value, "a line has at least two points");
    }
    return line;
  }

  // Lines that share no point can share a pair of directions.
  void lay(const Value& where, const std::vector<int>& line) {
    constexpr std::size_t most_pairs = 16;
    std::size_t pair = 0;
    const auto is_taken = [&](int site) { return taken_[pair].has(site); };
    while (pair < taken_.size() && std::ranges::any_of(line, is_taken)) ++pair;
    if (pair == most_pairs)
      return reader_.fault(where,
                           cat("this line meets too many others; the limit is ", most_pairs - 1));
    if (pair == taken_.size()) {
      taken_.emplace_back();
      plan_.steps.resize(2 * taken_.size(), std::vector<std::int16_t>(plan_.board.size(), no_site));
    }
    for (std::size_t i = 0; i < line.size(); ++i) {
      taken_[pair].add(line[i]);
      if (i == 0) continue;
      plan_.steps[2 * pair][line[i - 1]] = static_cast<std::int16_t>(line[i]);
      plan_.steps[(2 * pair) + 1][line[i]] = static_cast<std::int16_t>(line[i - 1]);
    }
  }

  Reader& reader_;
  const Value& options_;
  Plan plan_{{.shape = Shape::graph, .look = Board::Look::points}, {}};
  std::vector<Sites> taken_;
};

std::optional<Plan> sized_plan(Reader& reader, const Value& where, Shape shape, int width,
                               int height) {
  if (reader.has_faults()) return std::nullopt;
  if (width <= max_grid_side && height <= max_grid_side && width * height <= most_sites)
    return grid_plan(shape, width, height);
  reader.fault(where, cat("a board of ", width, " by ", height, " is beyond the limit of ",
                          most_sites, " sites, and of ", max_grid_side, " along a side"));
  return std::nullopt;
}

std::optional<Plan> drawn_plan(Reader& reader, Sites& gaps) {
  const Value& diagram = reader.options["start"];
  const std::vector<DiagramRow> rows = rows_of(diagram.text());
  for (const DiagramRow& row : rows) {
    if (row.cells.size() != rows[0].cells.size()) {
      reader.fault(diagram,
                   cat("this row has ", counted(std::ssize(row.cells), "site"),
                       " and the first has ", rows[0].cells.size(), "; draw a gap as -"),
                   row.offset);
    }
  }
  if (rows.empty()) reader.fault(diagram, "the diagram is empty");
  const int height = static_cast<int>(rows.size());
  auto plan = sized_plan(reader, diagram, Shape::rectangle,
                         height == 0 ? 0 : static_cast<int>(rows[0].cells.size()), height);
  for (int site = 0; plan && site < plan->board.size(); ++site) {
    const auto [x, y] = plan->board.places[site];
    if (rows[height - 1 - y].cells[x].text == "-") gaps.add(site);
  }
  return plan;
}

std::optional<Plan> read_plan(Reader& reader, const Value& options, Sites& gaps) {
  if (is_drawn(reader.options)) return drawn_plan(reader, gaps);
  if (!options.present()) {
    reader.lacks(
        "a rule book needs a board, such as 'board: {square: 8}', or a diagram as its start");
    return std::nullopt;
  }
  const Value* shape =
      reader.one_key_of(options, {"square", "rectangle", "rhombus", "hexagon", "lines"}, "a board");
  if (shape == nullptr) return std::nullopt;
  if (shape->key() == "lines") return GraphReader(reader, options).read();
  if (options["points"].present()) reader.fault(options["points"], "points go with lines");
  const auto side = [&](const Value& value) { return reader.number(value, 1, max_grid_side); };
  if (shape->key() == "rectangle") {
    const int width = side(shape->items()[0]);
    return sized_plan(reader, *shape, Shape::rectangle, width, side(shape->items()[1]));
  }
  const bool is_hexagon = shape->key() == "hexagon";
  const int across = is_hexagon ? (2 * side(*shape)) - 1 : side(*shape);
  return sized_plan(reader, *shape,
                    is_hexagon                  ? Shape::hexagon
                    : shape->key() == "rhombus" ? Shape::rhombus
                                                : Shape::rectangle,
                    across, across);
}

// The words for directions are read against the reader's board, so that is where it is made.
void build(Reader& reader, const Plan& plan, const Sites& gaps) {
  Board& board = reader.book.board = plan.board;
  board.top = std::ranges::max(board.places, {}, &Place::y).y;
  board.gaps = gaps;
  board.all -= gaps;
  for (const auto& next : plan.steps) add_direction(board, next);
  board.adjacent = board.directions;
  const Value& options = reader.options["board"];
  board.adjacent = read_headings(reader, options["directions"]);
  board.neighbours.resize(board.size());
  for (const Heading& heading : board.adjacent)
    heading.from.for_each(
        [&](int site) { board.neighbours[site].add(board.next(site, heading.direction)); });
  if (const std::string& look = options["look"].text(); !look.empty()) {
    if (board.shape != Shape::rectangle)
      reader.fault(options["look"], "only a square or a rectangle has a choice of looks");
    board.look = look == "points"      ? Board::Look::points
                 : look == "chequered" ? Board::Look::chequered
                                       : Board::Look::cells;
  }
}

}  // namespace

bool is_drawn(const Value& options) {
  const Value& board = options["board"];
  return options["start"].kind() == Value::Kind::text &&
         std::ranges::all_of(keys_of(board), [](const std::string& key) {
           return key == "look" || key == "directions";
         });
}

std::optional<Sites> named_sites(const Board& board, std::string_view text) {
  const std::vector<std::string_view> corners = split(text, '-');
  const auto first = board.find(trim(corners.front()));
  const auto last = board.find(trim(corners.back()));
  if (!first || !last || corners.size() > 2) return std::nullopt;
  const auto lies_between = [&](int site, int Place::* axis) {
    const auto [low, high] = std::minmax(board.places[*first].*axis, board.places[*last].*axis);
    return board.places[site].*axis >= low && board.places[site].*axis <= high;
  };
  Sites sites;
  for (const int site : board.all | board.gaps) {
    if (lies_between(site, &Place::x) && lies_between(site, &Place::y)) sites.add(site);
  }
  return sites;
}

void read_board(Reader& reader) {
  const Value& options = reader.options["board"];
  Sites gaps;
  const std::optional<Plan> plan = read_plan(reader, options, gaps);
  if (!plan || reader.has_faults()) return;
  for (const Value* gap : each_of(options["gaps"])) {
    const auto sites = named_sites(plan->board, gap->text());
    gaps |= sites.value_or(Sites());
    if (!sites)
      reader.fault(*gap,
                   cat('\'', gap->text(), "' is no site; the sites are ", plan->board.extent()));
  }
  if (gaps == plan->board.all) return reader.fault(options["gaps"], "nothing is left of the board");
  build(reader, *plan, {});
  reader.whole = reader.book.board;
  if (gaps.any()) build(reader, *plan, gaps);
}

}  // namespace rulebook
