// Ataxx: clone and jump to take over the board.
#include <parlor/game.hpp>
#include <parlor/layers.hpp>

#include "rules.hpp"

namespace ataxx {

using namespace parlor;

namespace {

// Where a seat's pieces start, unless the options say otherwise.
template <int Seat>
Layer::Names corners(int size) {
  const int last = size - 1;
  return {square_name({0, Seat == blue ? last : 0}), square_name({last, Seat == blue ? 0 : last})};
}

Layer piece_layer(int seat) {
  const std::string& name = seats()[seat].name;
  return {.option = "pieces",
          .field = name,
          .brush = {.id = name, .label = capitalised(name) + " piece", .seat = seat, .glyph = "●"},
          .token = {.seat = seat},
          .usual = seat == blue ? corners<blue> : corners<red>};
}

Value default_pieces(const Value& options) {
  Value pieces = Value::map();
  for (const int seat : {blue, red}) {
    const Layer::Names names = piece_layer(seat).usual(options["size"].integer());
    pieces.set(seats()[seat].name, Value::list({names.begin(), names.end()}));
  }
  return pieces;
}

Diagram read_start(const Value& options, Faults& faults) {
  Diagram start(options["size"].integer(), Cell::vacant);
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
  const Value usual = default_pieces(options);
  for (const int seat : {blue, red}) {
    const std::string& name = seats()[seat].name;
    if (!options["pieces"][name].present()) put(usual[name], disc_of(seat));
  }
  for (const int seat : {blue, red}) {
    const Value& pieces = options["pieces"][seats()[seat].name];
    put(pieces, disc_of(seat));
    if (pieces.present() && pieces.items().empty()) {
      faults.add(pieces, cat(seats()[seat].name, " needs at least one piece"));
    }
  }
  put(options["obstacles"], Cell::obstacle);
  return start;
}

LayerEditor editor() {
  return {.smallest = min_size,
          .largest = max_size,
          .tint = slate,
          .help = "Paint the starting pieces and the obstacles.",
          .seats = seats(),
          .layers = {piece_layer(blue), piece_layer(red), obstacle_layer("obstacles")}};
}

}  // namespace

struct Game {
  static About about() {
    const Option squares = type::list(type::square());
    return {
        .name = "ataxx",
        .summary = "Clone and jump to take over the board",
        .how_to_play =
            "Blue starts. In your turn, either clone one of your pieces to an empty square one "
            "step away, or jump with it, over anything, to an empty square two steps away. A "
            "diagonal step counts as one. Every enemy piece next to the square that you reach "
            "changes to your side.\n"
            "When the game ends, the seat with more pieces wins, and equal counts draw. 100 moves "
            "in a row without a clone are a draw too.",
        .notation =
            "A clone is its destination, such as b6, and a jump is two squares, such as a7c5. Rank "
            "1 is the bottom row. You may also write a clone with its source (a7b6), 0000 for "
            "pass, or four numbers: the row and column of the start and of the arrival, from 1 at "
            "the top left (1 1 2 2).\n"
            "A position is Ataxx FEN, such as x5o/7/7/7/7/7/o5x x 0 1, where x is blue, o is red "
            "and - is an obstacle.",
        .options = {option("size", "Squares along each side", type::integer(min_size, max_size))
                        .defaults_to(7)
                        .main(),
                    option("obstacles", "Squares on which no piece may land", squares)
                        .defaults_to(Value::list()),
                    option("pieces", "Where the pieces start; by default, in opposite corners",
                           type::record({option("blue", "Blue's squares", squares),
                                         option("red", "Red's squares", squares)}))
                        .computed(default_pieces),
                    option("blocked", "Whether a seat without a move ends the game or passes",
                           type::choice({"end", "pass"}))
                        .defaults_to("end")},
        .dialects = {{.protocol = "uai", .game = "ataxx", .seats = {"b", "w"}, .pass = "0000"}},
    };
  }

  static std::variant<Rules<Small>, Rules<Large>> create(const Value& options, Faults& faults) {
    const Diagram start = read_start(options, faults);
    const auto blocked = options["blocked"].text() == "pass" ? Blocked::passes : Blocked::ends_game;
    if (start.size <= Small::stride) return Rules<Small>(start, blocked);
    return Rules<Large>(start, blocked);
  }

  static std::vector<Canvas> canvases(const Value& options) { return {editor().canvas(options)}; }
  static Value paint(Value options, const Stroke& stroke) {
    return editor().paint(std::move(options), stroke);
  }
};

}  // namespace ataxx

PARLOR_GAME(ataxx::Game)
