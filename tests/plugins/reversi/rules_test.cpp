// Reversi's rules, against published counts and a model that walks the board square by square.
#include <gmock/gmock.h>

#include <algorithm>

#include "support/game_checks.hpp"

namespace parlor::test {
namespace {

// Edax counted 8x8, Fairy-Stockfish 10x10, and a separate model of the rules the rest.
TEST(Reversi, CountsMovesAsOthersDo) {
  expect_perft({
      {"reversi", "", {4, 12, 56, 244, 1396, 8200, 55092, 390216, 3005288, 24571056, 212258216}},
      {"reversi-4", "", {4, 12, 44, 128, 424, 1256, 3624, 9112, 20032, 36412, 50268, 55112}},
      {"reversi size=5", "", {4, 12, 50, 186, 866, 3974, 19994}},
      {"reversi size=6", "", {4, 12, 56, 244, 1364, 7604, 47740}},
      {"reversi size=10", "", {4, 12, 56, 244, 1396, 8200, 55180, 392268, 3045812}},
      {"reversi-26", "", {4, 12, 56, 244}},
      {"reversi obstacles=[c3,f6,d2]", "", {4, 8, 32, 100, 501, 2396}},
  });
}

// The squares after X has played on one, or nothing if that flips no disc.
std::optional<std::string> after_x_plays(std::string squares, const Grid& grid, int square) {
  if (squares[square] != '-') return std::nullopt;
  bool flipped = false;
  for (const Coordinates line : line_steps) {
    for (const Coordinates step : {line, -line}) {
      std::vector<int> run;
      auto at = grid.step(square, step);
      for (; at && squares[*at] == 'O'; at = grid.step(*at, step)) run.push_back(*at);
      if (run.empty() || !at || squares[*at] != 'X') continue;
      for (const int disc : run) squares[disc] = 'X';
      flipped = true;
    }
  }
  squares[square] = 'X';
  return flipped ? std::optional(squares) : std::nullopt;
}

void expect_moves_of_the_model(Pipe& pipe, const Grid& grid, const std::string& squares) {
  SCOPED_TRACE(squares);
  pipe.ok(cat("setup ", squares, " X"));
  std::vector<std::string> expected;
  for (const int square : grid.squares()) {
    const auto after = after_x_plays(squares, grid, square);
    if (!after) continue;
    expected.push_back(grid.name(square));
    pipe.ok(cat("play ", grid.name(square)));
    ASSERT_EQ(pipe.ok("position"), *after + " O") << grid.name(square);
    pipe.ok("undo");
  }
  std::vector<std::string> listed = pipe.words("moves");
  std::erase(listed, "pass");
  std::ranges::sort(expected);
  EXPECT_EQ(listed, expected);
}

TEST(Reversi, FlipsAsTheModelDoesOnEverySize) {
  Random random(1);
  for (int size = 4; size <= 26; ++size) {
    const Grid grid(size, size, RankOne::top);
    Pipe pipe;
    pipe.ok(cat("new reversi size=", size));
    for (int round = 0; round < 1 + (2000 / grid.area()); ++round) {
      const std::string mix = "XX--#" + std::string(2 + random.below(24), 'O');
      std::string squares;
      while (std::ssize(squares) < grid.area()) squares += mix[random.below(mix.size())];
      expect_moves_of_the_model(pipe, grid, squares);
    }
  }
}

TEST(Reversi, FlipsRunsThatSpanTheBoard) {
  for (int size = 4; size <= 26; ++size) {
    const Grid grid(size, size, RankOne::top);
    Pipe pipe;
    pipe.ok(cat("new reversi size=", size));
    const std::vector<int> corners{0, size - 1, grid.area() - size, grid.area() - 1};
    for (const int vacant : corners) {
      std::string squares(grid.area(), 'O');
      for (const int corner : corners) squares[corner] = corner == vacant ? '-' : 'X';
      // Each direction alone must be enough to make the move legal.
      for (const int closer : corners) {
        std::string alone(grid.area(), 'O');
        alone[closer] = 'X';
        alone[vacant] = '-';
        expect_moves_of_the_model(pipe, grid, alone);
      }
      expect_moves_of_the_model(pipe, grid, squares);
    }
  }
}

TEST(Reversi, PlaysOutAsItLists) {
  expect_playouts_to_follow_the_lists("reversi");
  expect_playouts_to_follow_the_lists("reversi", {"size=13"});
  expect_playouts_to_follow_the_lists("reversi-26");
}

TEST(Reversi, HandlesMangledInput) {
  expect_mangled_input_to_be_handled("reversi-4");
  expect_mangled_input_to_be_handled("reversi size=9");
}

}  // namespace
}  // namespace parlor::test
