// Othello Bomb: Reversi with bombs hidden under the empty squares.
#include <parlor/game.hpp>

#include "reversi/editor.hpp"
#include "rules.hpp"

namespace othello_bomb {

using namespace parlor;

namespace {

constexpr int usual_bombs = 6;

// A record with a field for each kind of bomb.
Option by_kind(const Option& field) {
  std::vector<Option> fields;
  fields.reserve(looks.size());
  for (const KindLook& look : looks) {
    fields.push_back(option(look.name, cat("The ", look.name, " bombs"), field));
  }
  return type::record(fields);
}

Value default_bombs(const Value& options) {
  return options["place"].present() || options["counts"].present() ? 0 : usual_bombs;
}

LayerEditor editor() {
  LayerEditor board = reversi::board_editor();
  board.smallest = min_size;
  board.largest = max_size;
  board.size_step = 2;
  board.help = "Paint obstacles and bombs. Players will not see the bombs.";
  for (const Kind kind : kinds) {
    const Token token = bomb_token(kind);
    board.layers.push_back(
        {.option = "place",
         .field = looks[kind].name,
         .brush = {.id = looks[kind].name, .label = capitalised(token.label), .glyph = token.glyph},
         .token = token});
  }
  return board;
}

}  // namespace

struct Game {
  static About about() {
    const Option amount = type::integer(0, max_size * max_size);
    return {
        .name = "othello-bomb",
        .summary = "Reversi with bombs hidden under the empty squares",
        .how_to_play =
            "Black starts. In your turn, put a disc on an empty square so that a straight run of "
            "your opponent's discs lies between it and another of yours: across, down or "
            "diagonally. Every run that you close in this way turns to your colour. If you have no "
            "such move, you pass.\n"
            "Bombs hide under some empty squares. You know how many are left, but not where. Once "
            "your disc has flipped its runs, a bomb under it goes off:\n"
            "  ✸ (E) evil   removes every disc in its row and column, yours too\n"
            "  ⇄ (S) silly  reverses every disc on the board\n"
            "  ♥ (N) nice   gives you another turn\n"
            "When neither seat can move, or a player quits, the seat with more discs wins, and "
            "equal counts draw.",
        .notation =
            "A move is a square, such as d3, or pass. Rank 1 is the top row. Two letters, the row "
            "and then the column, name a square too: cd is d3.\n"
            "A position is the squares row by row from the top, as X (black), O (white), - (empty) "
            "or # (obstacle), then X or O to move, and the number of bombs left.",
        .options = {option("size", "Squares along each side: 6, 8 or 10",
                           type::integer(min_size, max_size))
                        .defaults_to(8)
                        .main(),
                    option("bombs", "Bombs whose square and kind the seed picks", amount)
                        .computed(default_bombs)
                        .main(),
                    option("counts", "Bombs of these kinds, on squares that the seed picks",
                           by_kind(amount)),
                    option("place", "Bombs of these kinds on these squares",
                           by_kind(type::list(type::square())))
                        .secret(),
                    reversi::obstacles_option(), reversi::must_flip_option()},
        .bots = {"heuristic"},
    };
  }

  static std::variant<Rules<reversi::Small>, Rules<reversi::Medium>> create(const Value& options,
                                                                            Faults& faults) {
    const int size = options["size"].integer();
    if (size % 2 != 0) faults.add(options["size"], cat("expected 6, 8 or 10, not ", size));
    const auto variant = reversi::Variant::read(options, faults);
    const auto arsenal = Arsenal::read(options, variant, faults);
    if (size <= reversi::Small::stride) return Rules<reversi::Small>(variant, arsenal);
    return Rules<reversi::Medium>(variant, arsenal);
  }

  static std::vector<Canvas> canvases(const Value& options) { return {editor().canvas(options)}; }
  static Value paint(Value options, const Stroke& stroke) {
    return editor().paint(std::move(options), stroke);
  }
};

}  // namespace othello_bomb

PARLOR_GAME(othello_bomb::Game)
