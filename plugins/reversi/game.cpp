// Reversi: flank your opponent's discs to turn them over.
#include <parlor/game.hpp>

#include "reversi/dialogue.hpp"
#include "reversi/editor.hpp"
#include "reversi/rules.hpp"

namespace reversi {

using namespace parlor;

struct Game {
  using Dialogue = reversi::Dialogue;

  static About about() {
    return {
        .name = "reversi",
        .summary = "Flank your opponent's discs to turn them over",
        .how_to_play =
            "Black starts. In your turn, put a disc on an empty square so that a straight run of "
            "your opponent's discs lies between it and another of yours: across, down or "
            "diagonally. Every run that you close in this way turns to your colour.\n"
            "If you have no such move, you pass. When neither seat has one, the seat with more "
            "discs wins, and equal counts draw. An obstacle holds no disc and closes no run.",
        .notation =
            "A move is a square, such as d3, or pass. Rank 1 is the top row. Two letters, the row "
            "and then the column, name a square too: cd is d3.\n"
            "A position is the squares row by row from the top, as X (black), O (white), - (empty) "
            "or # (obstacle), then a space and X or O to move.",
        .options = {option("size", "Squares along each side", type::integer(min_size, max_size))
                        .defaults_to(8)
                        .main(),
                    obstacles_option(), must_flip_option()},
        .bots = {"heuristic"},
        .dialects = {{.protocol = "gtp",
                      .game = "Othello",
                      .seats = {"black", "white"},
                      .pass = "pass",
                      .size_option = "size"}},
        .file_suffix = "txt",
    };
  }

  static std::variant<Rules<Small>, Rules<Medium>, Rules<Large>, Rules<Huge>> create(
      const Value& options, Faults& faults) {
    const Variant variant = Variant::read(options, faults);
    if (variant.start.size <= Small::stride) return Rules<Small>(variant);
    if (variant.start.size <= Medium::stride) return Rules<Medium>(variant);
    if (variant.start.size <= Large::stride) return Rules<Large>(variant);
    return Rules<Huge>(variant);
  }

  static void read_file(std::string_view text, const GameTaker& take) {
    read_transcripts(text, take);
  }

  static std::vector<Canvas> canvases(const Value& options) {
    return {board_editor().canvas(options)};
  }
  static Value paint(Value options, const Stroke& stroke) {
    return board_editor().paint(std::move(options), stroke);
  }
};

}  // namespace reversi

PARLOR_GAME(reversi::Game)
