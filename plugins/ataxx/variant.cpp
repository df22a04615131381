// Declares and checks the options of Ataxx.
#include "variant.hpp"

#include "common/shape.hpp"

namespace ataxx {

using namespace parlor;

namespace {

constexpr common::Shape shape{min_size, max_size, 7, RankOne::bottom, Cell::obstacle};

constexpr int longest_clone = 3;

Value default_jump_reach(const Value& options) { return options["clone_reach"].integer() + 1; }

Value names_value(const std::vector<std::string>& names) {
  return Value::list({names.begin(), names.end()});
}

Diagram read_start(const Value& options, Faults& faults) {
  const Diagram bare = bare_board(options, faults);
  Diagram start = bare;
  const auto put = [&](const Value& names, Cell cell) {
    for (const Value& name : names.items()) {
      const auto square = faults.square(name, start.grid());
      if (!square) continue;
      const Cell there = std::exchange(start.cells[*square], cell);
      if (there == Cell::vacant) continue;
      faults.add(name, cat(name.text(), " already holds ",
                           there == Cell::obstacle ? "an obstacle" : "a starting piece"));
    }
  };
  // A seat that `pieces` leaves out keeps its corners. Those come first, so that a clash is
  // blamed on a square that the user wrote.
  for (const int seat : {blue, red}) {
    if (!options["pieces"][seats()[seat].name].present())
      put(names_value(usual_squares(bare, seat)), disc_of(seat));
  }
  for (const int seat : {blue, red}) {
    const std::string& name = seats()[seat].name;
    const Value& pieces = options["pieces"][name];
    put(pieces, disc_of(seat));
    if (!pieces.items().empty() || start.holds(disc_of(seat))) continue;
    if (usual_squares(bare, seat).empty()) {
      faults.add(options["board"],
                 cat("the drawing has no piece of ", name, ", and its corners are taken"));
    } else if (pieces.present()) {
      faults.add(pieces, cat(name, " needs at least one piece"));
    }
  }
  put(options["obstacles"], Cell::obstacle);
  return start;
}

// Pieces that `obstacles` alone walls in are no fault.
void check_drawing(const Variant& variant, const Value& drawing, Faults& faults) {
  const auto is_stuck = [&](int seat) {
    return variant.start.vacant_near(seat, variant.reach.jump).empty();
  };
  if (is_stuck(blue) && is_stuck(red)) {
    faults.add(drawing, "neither seat has a move at the start");
  } else if (variant.blocked == Blocked::ends_game && (is_stuck(blue) || is_stuck(red))) {
    faults.add(drawing, cat(seats()[is_stuck(blue) ? blue : red].name,
                            " has no move at the start, which ends the game"));
  }
}

}  // namespace

std::vector<Option> declared_options() {
  const Option squares = type::list(type::square());
  return {
      common::Shape::size_option<shape>(),
      shape.width_option(),
      shape.height_option(),
      common::Shape::board_option(),
      option("obstacles", "Squares on which no piece may land", squares).defaults_to(Value::list()),
      option("random_obstacles", "More obstacles, which the seed lays symmetrically",
             type::integer(0, max_size * max_size))
          .defaults_to(0),
      option("pieces", "Where the pieces start; by default, in opposite corners",
             type::record({option("blue", "Blue's squares", squares),
                           option("red", "Red's squares", squares)}))
          .computed(all_pieces),
      option("clone_reach", "The most steps to a square that a piece clones to",
             type::integer(1, longest_clone))
          .defaults_to(1),
      option("jump_reach", "The most steps of a jump, which goes beyond the reach of a clone",
             type::integer(1, longest_clone + 1))
          .computed(default_jump_reach),
      option("blocked", "Whether a seat without a move ends the game or passes",
             type::choice({"end", "pass"}))
          .defaults_to("end")};
}

Diagram bare_board(const Value& options, Faults& faults) {
  return Diagram(shape.read(options, faults));
}

std::vector<std::string> usual_squares(const Diagram& bare, int seat) {
  std::vector<std::string> names;
  if (bare.holds(disc_of(seat))) return names;
  const int top = bare.height - 1;
  for (const Coordinates at : {Coordinates{0, seat == blue ? top : 0},
                               Coordinates{bare.width - 1, seat == blue ? 0 : top}}) {
    if (bare.at(at) == Cell::vacant) names.push_back(square_name(at));
  }
  return names;
}

Value all_pieces(const Value& options) {
  Faults ignored;
  const Diagram bare = bare_board(options, ignored);
  Value pieces = Value::map();
  for (const int seat : {blue, red}) {
    const std::string& name = seats()[seat].name;
    const Value& given = options["pieces"][name];
    pieces.set(name, given.present() ? given : names_value(usual_squares(bare, seat)));
  }
  return pieces;
}

Variant Variant::read(const Value& options, Faults& faults) {
  const Diagram start = read_start(options, faults);
  const Reach reach{options["clone_reach"].integer(), options["jump_reach"].integer()};
  if (reach.jump < reach.clone) {
    faults.add(options["jump_reach"],
               cat("expected more than clone_reach, or ", reach.clone, " for no jumps"));
  }
  const Value& count = options["random_obstacles"];
  Variant variant{start, options["blocked"].text() == "pass" ? Blocked::passes : Blocked::ends_game,
                  reach, Scatter(start, reach, count.integer())};
  if (faults.any()) return variant;
  if (const auto flaw = variant.scatter.flaw()) faults.add(count, *flaw);
  if (options["board"].present()) check_drawing(variant, options["board"], faults);
  return variant;
}

}  // namespace ataxx
