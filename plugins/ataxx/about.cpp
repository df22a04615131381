// Ataxx's name and help.
#include "about.hpp"

#include "notation.hpp"

namespace ataxx {

using namespace parlor;

About about() {
  return {
      .name = "ataxx",
      .summary = "Clone and jump to take over the board",
      .how_to_play = how_to_play({}),
      .notation =
          "A clone is its destination, such as b6, and a jump is two squares, such as a7c5. Rank "
          "1 is the bottom row. You may also write a clone with its source (a7b6), 0000 for "
          "pass, or four numbers: the row and column of the start and of the arrival, from 1 at "
          "the top left (1 1 2 2).\n"
          "A position is Ataxx FEN, such as x5o/7/7/7/7/7/o5x x 0 1, where x is blue, o is red "
          "and - is an obstacle.",
      .options = declared_options(),
      .dialects = {{.protocol = "uai", .game = "ataxx", .seats = {"b", "w"}, .pass = "0000"}},
  };
}

std::string how_to_play(Reach reach) {
  const std::string clone =
      cat("clone one of your pieces to an empty square ", steps_text(1, reach.clone), " away");
  const std::string turn =
      reach.has_jumps()
          ? cat("either ", clone, ", or jump with it, over anything, to an empty square ",
                steps_text(reach.clone + 1, reach.jump), " away")
          : cat(clone, "; there are no jumps");
  return cat("Blue starts. In your turn, ", turn,
             ". A diagonal step counts as one. Every enemy piece next to the square that you reach "
             "changes to your side.\n"
             "When the game ends, the seat with more pieces wins, and equal counts draw. 100 moves "
             "in a row without a clone are a draw too.");
}

std::string variant_help(const Variant& variant) {
  std::string text =
      variant.blocked == Blocked::ends_game
          ? "The game ends as soon as either seat has no move."
          : "A seat that has no move passes. The game ends when neither can move, or when one "
            "has no piece.";
  if (variant.scatter.count() > 0) {
    text += cat(" Each game gets ", counted(variant.scatter.count(), "obstacle"),
                " at random, mirrored left to right and top to bottom.");
  }
  return text;
}

}  // namespace ataxx
