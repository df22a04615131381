// Declares and checks the options that Reversi and the games built on it share.
#include "reversi/variant.hpp"

#include "common/shape.hpp"
#include "reversi/board.hpp"

namespace reversi {

using namespace parlor;

namespace {

constexpr common::Shape shape{min_size, max_size, 8, RankOne::top, Cell::vacant};

bool has_discs(const Diagram& diagram) {
  return diagram.holds(disc_of(black)) || diagram.holds(disc_of(white));
}

// A drawing that has discs of its own gets no others.
void lay_opening(Diagram& start, const Value& options, Faults& faults) {
  const Value& opening = options["opening"];
  const auto middle = start.middle();
  const auto vacancies =
      std::ranges::count_if(middle, [&](Coordinates at) { return start.at(at) == Cell::vacant; });
  if (opening.text() == "free") {
    if (vacancies == 0) faults.add(opening, "board leaves none of the four middle squares empty");
  } else if (has_discs(start)) {
    if (opening.text() == "parallel") faults.add(opening, "board already draws the starting discs");
  } else if (vacancies < std::ssize(middle)) {
    faults.add(options["board"], "the drawing has no disc, and no room for the four in the middle");
  } else {
    start.lay_middle(opening.text() == "parallel");
  }
}

void lay_handicap(Diagram& start, const Value& handicap, Faults& faults) {
  const int right = start.width - 1;
  const int bottom = start.height - 1;
  const std::array<Coordinates, 4> corners{{{0, 0}, {right, bottom}, {right, 0}, {0, bottom}}};
  for (int i = 0; i < handicap.integer(); ++i) {
    if (std::exchange(start.at(corners.at(i)), disc_of(black)) != Cell::vacant)
      faults.add(handicap, cat("board already fills the corner ", square_name(corners[i])));
  }
}

bool can_begin(const Variant& variant) {
  const Board<Huge> board(variant);
  const Discs<Huge> discs = board.discs_in(variant.start);
  return (board.moves(discs) | board.replies(discs)).any();
}

}  // namespace

Option size_option() { return common::Shape::size_option<shape>(); }

std::vector<Option> house_options() {
  return {
      shape.width_option(),
      shape.height_option(),
      common::Shape::board_option(),
      option("obstacles", "Squares that hold no disc and close no run", type::list(type::square()))
          .defaults_to(Value::list()),
      option("must_flip", "A move must flip a disc; if false, any empty square will do",
             type::boolean())
          .defaults_to(true),
      option("opening", "How the four discs in the middle lie; if free, the seats put them there",
             type::choice({"diagonal", "parallel", "free"}))
          .defaults_to("diagonal"),
      option("handicap", "Corners in which Black starts with a disc", type::integer(0, 4))
          .defaults_to(0),
      option("wrap", "A run that leaves the board goes on at the opposite edge", type::boolean())
          .defaults_to(false),
      option("goal", "Whether the most discs win, or the fewest", type::choice({"most", "fewest"}))
          .defaults_to("most"),
      option("empty_squares", "For whom the squares count that are empty at the end",
             type::choice({"nobody", "winner"}))
          .defaults_to("nobody")};
}

Variant Variant::read_bare(const Value& options, Faults& faults) {
  Variant variant{.start = Diagram(shape.read(options, faults)),
                  .must_flip = options["must_flip"].boolean(),
                  .opens_freely = options["opening"].text() == "free",
                  .wraps = options["wrap"].boolean(),
                  .goal = options["goal"].text() == "fewest" ? Goal::fewest : Goal::most,
                  .counts_empty_squares = options["empty_squares"].text() == "winner",
                  .handicap = options["handicap"].integer(),
                  .goes_by_size = common::goes_by_size(options)};
  lay_opening(variant.start, options, faults);
  lay_handicap(variant.start, options["handicap"], faults);
  return variant;
}

Variant Variant::read(const Value& options, Faults& faults) {
  Variant variant = read_bare(options, faults);
  for (const Value& name : options["obstacles"].items()) {
    if (const auto at = variant.vacant_square(name, faults)) variant.start.at(*at) = Cell::obstacle;
  }
  // Obstacles alone may wall the usual start in.
  const Value& cause = options[options["board"].present() ? "board" : "opening"];
  const bool is_own_start = options["board"].present() || cause.text() != "diagonal";
  if (is_own_start && !faults.any() && !can_begin(variant))
    faults.add(cause, "neither seat has a move at the start");
  return variant;
}

std::optional<Coordinates> Variant::vacant_square(const Value& name, Faults& faults) const {
  const Grid grid = start.grid();
  const auto square = faults.square(name, grid);
  if (!square) return std::nullopt;
  const Cell cell = start.cells[*square];
  const Coordinates at = grid.coordinates(*square);
  if (cell == Cell::vacant) return at;
  const bool is_of_four = std::ranges::count(start.middle(), at) > 0;
  faults.add(name, cat(name.text(), cell == Cell::obstacle ? " already holds an obstacle"
                                    : is_of_four           ? " holds one of the four starting discs"
                                                           : " holds a starting disc"));
  return std::nullopt;
}

}  // namespace reversi
