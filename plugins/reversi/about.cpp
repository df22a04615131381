// Reversi's name, help and options.
#include "reversi/about.hpp"

#include "reversi/help.hpp"

namespace reversi {

parlor::About about() {
  std::vector<parlor::Option> options = house_options();
  options.insert(options.begin(), size_option());
  return {
      .name = "reversi",
      .summary = "Flank your opponent's discs to turn them over",
      .how_to_play = how_to_play({.start = Diagram::opening(usual_size)}),
      .notation =
          "A move is a square, such as d3, or pass. Rank 1 is the top row. Two letters, the row "
          "and then the column, name a square too: cd is d3.\n"
          "A position is the squares row by row from the top, as X (black), O (white), - (empty) "
          "or # (obstacle), then a space and X or O to move.",
      .options = std::move(options),
      .bots = {"heuristic"},
      .file_suffix = "txt",
  };
}

}  // namespace reversi
