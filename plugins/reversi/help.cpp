// Words the rules of a variant.
#include "reversi/help.hpp"

namespace reversi {

using namespace parlor;

std::string turn_help(const Variant& variant) {
  std::string text = "Black starts";
  if (variant.handicap > 0)
    text += cat(", with a handicap of ", counted(variant.handicap, "corner"));
  text += ". ";
  if (variant.opens_freely) {
    text +=
        "The seats first take turns to fill the four squares in the middle, and need not flip a "
        "disc there. ";
  }
  text += variant.must_flip
              ? "In your turn, put a disc on an empty square so that a straight run of "
              : "In your turn, put a disc on any empty square. It closes a straight run if only ";
  text += variant.must_flip ? "your opponent's discs lies" : "your opponent's discs lie";
  text +=
      " between it and another of yours: across, down or diagonally. Every run that you close in "
      "this way turns to your colour.";
  if (variant.wraps)
    text += " The board wraps around: a run that leaves it goes on at the opposite edge.";
  return text;
}

std::string ending_help(const Variant& variant, const char* when) {
  const bool seeks_most = variant.goal == Goal::most;
  std::string text = cat(when, ", the seat with ", seeks_most ? "more" : "fewer",
                         " discs wins, and equal counts draw.");
  if (variant.counts_empty_squares) {
    text += cat(" Squares that nobody can fill are added to the ", seeks_most ? "winner" : "loser",
                "'s score, and shared in a draw.");
  }
  return text;
}

std::string how_to_play(const Variant& variant) {
  return cat(
      turn_help(variant), '\n',
      variant.must_flip
          ? ending_help(variant, "If you have no such move, you pass. When neither seat has one")
          : ending_help(variant, "When the board is full"),
      " An obstacle holds no disc and closes no run.");
}

std::vector<Dialect> dialects_of(const Variant& variant) {
  if (!variant.goes_by_size || variant.goal != Goal::most) return {};
  return {{.protocol = "gtp",
           .game = "Othello",
           .seats = {"black", "white"},
           .pass = "pass",
           .size_option = "size"}};
}

}  // namespace reversi
