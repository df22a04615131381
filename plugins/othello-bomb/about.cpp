// Othello Bomb's name, help, options and editor.
#include "about.hpp"

#include "minefield.hpp"
#include "reversi/editor.hpp"
#include "reversi/help.hpp"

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
  if (options["place"].present() || options["counts"].present()) return 0;
  // No board is more crowded than 6x6, or the bombs alone would decide the game.
  Faults ignored;
  return std::min(usual_bombs,
                  reversi::Variant::read_bare(options, ignored).start.grid().area() / 6);
}

}  // namespace

LayerEditor editor() {
  LayerEditor board = reversi::board_editor();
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

std::string rules_help(const reversi::Variant& variant) {
  return cat(reversi::turn_help(variant),
             variant.must_flip ? " If you have no such move, you pass." : "", '\n',
             "Bombs hide under some empty squares. You know how many are left, but not where. Once "
             "your disc has flipped its runs, a bomb under it goes off:\n"
             "  ✸ (E) evil   removes every disc in its row and column, yours too\n"
             "  ⇄ (S) silly  reverses every disc on the board\n"
             "  ♥ (N) nice   gives you another turn\n",
             reversi::ending_help(variant, "When neither seat can move, or a player quits"));
}

About about() {
  const Option amount = type::integer(0, reversi::max_size * reversi::max_size);
  std::vector<Option> options{
      reversi::size_option(),
      option("bombs", "Bombs whose square and kind the seed picks", amount)
          .computed(default_bombs)
          .main(),
      option("counts", "Bombs of these kinds, on squares that the seed picks", by_kind(amount)),
      option("place", "Bombs of these kinds on these squares", by_kind(type::list(type::square())))
          .secret()};
  for (Option& shared : reversi::house_options()) options.push_back(std::move(shared));
  return {
      .name = "othello-bomb",
      .summary = "Reversi with bombs hidden under the empty squares",
      .how_to_play = rules_help({.start = reversi::Diagram::opening(reversi::usual_size)}),
      .notation =
          "A move is a square, such as d3, or pass. Rank 1 is the top row. Two letters, the row "
          "and then the column, name a square too: cd is d3.\n"
          "A position is the squares row by row from the top, as X (black), O (white), - (empty) "
          "or # (obstacle), then X or O to move, and the number of bombs left.",
      .options = std::move(options),
      .bots = {"heuristic"},
  };
}

}  // namespace othello_bomb
