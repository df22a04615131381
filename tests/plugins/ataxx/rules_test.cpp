// Ataxx's rules, against outside counts and a model that tries each pair of squares; its editor.
#include <gmock/gmock.h>

#include <set>

#include "support/game_checks.hpp"

namespace parlor::test {
namespace {

using testing::ElementsAre;
using testing::UnorderedElementsAre;

// libataxx counted the tournament rules, and a separate model of the rules the rest.
TEST(Ataxx, CountsMovesAsOthersDo) {
  const std::string tournament = "ataxx-tournament";
  expect_perft({
      {tournament, "", {16, 256, 6460, 155888, 4752668, 141865520}},
      {tournament, "x5o/7/2-1-2/7/2-1-2/7/o5x x 0 1", {14, 196, 4184, 86528, 2266352}},
      {tournament, "x5o/7/3-3/2-1-2/3-3/7/o5x x 0 1", {16, 256, 5948, 133264, 3639856}},
      {tournament, "7/7/7/7/ooooooo/ooooooo/xxxxxxx x 0 1", {1, 75, 249, 14270, 452980}},
      {tournament, "7/7/7/7/-------/-------/x5o x 0 1", {2, 4, 13, 30, 73, 174}},
      {tournament, "x5o/7/7/7/7/7/o5x x 99 1", {16, 96, 2336}},
      {"ataxx size=4", "", {16, 176, 2408, 26756, 350092}},
      {"ataxx size=10", "", {16, 256, 6496, 164836}},
  });
}

TEST(Ataxx, PlaysAWholeGameAsTheModelDoes) {
  Pipe pipe;
  pipe.ok("new ataxx size=4");
  pipe.ok(
      "play a4a2 c4 a1c1 c4b2 d1b1 d4c2 b3 d1 b2c4 c1c3 a3 c2a1 c2 a1c1 c3a4 d3 a4b2 d3b4 c1d3 "
      "d1c3 c1 c4a4 c1a1 d3d1 b2d4 b4b2 c4 d2 b3c1 b3 d2b4 d2 d3");
  EXPECT_THAT(pipe.ok("status"), testing::StartsWith("over winner blue"));
  EXPECT_EQ(pipe.ok("score"), "blue 11 red 5");
  EXPECT_EQ(pipe.ok("moves"), "");
}

// Each square is x, o, - or, if it is empty, 1.
std::string fen_of(const Grid& grid, const std::string& squares) {
  std::string fen;
  int run = 0;
  for (const int square : grid.squares()) {
    const bool ends_row = grid.file(square) == grid.width() - 1;
    run += squares[square] == '1' ? 1 : 0;
    if (run > 0 && (ends_row || squares[square] != '1')) fen += cat(std::exchange(run, 0));
    if (squares[square] != '1') fen += squares[square];
    if (ends_row && grid.rank(square) > 0) fen += '/';
  }
  return fen;
}

int distance(const Grid& grid, int a, int b) {
  return std::max(std::abs(grid.file(a) - grid.file(b)), std::abs(grid.rank(a) - grid.rank(b)));
}

// Each move of x, with the squares after it.
std::map<std::string, std::string> moves_of_x(const Grid& grid, const std::string& squares,
                                              int clone, int jump) {
  std::map<std::string, std::string> moves;
  for (int from = 0; from < grid.area(); ++from) {
    for (int to = 0; to < grid.area(); ++to) {
      if (squares[from] != 'x' || squares[to] != '1' || distance(grid, from, to) > jump) continue;
      const bool jumps = distance(grid, from, to) > clone;
      std::string& after = moves[cat(jumps ? grid.name(from) : "", grid.name(to))] = squares;
      after[from] = jumps ? '1' : 'x';
      after[to] = 'x';
      for (int other = 0; other < grid.area(); ++other) {
        if (after[other] == 'o' && distance(grid, other, to) == 1) after[other] = 'x';
      }
    }
  }
  return moves;
}

std::string random_squares(const Grid& grid, Random& random) {
  std::string squares = "x1o";
  while (std::ssize(squares) < grid.area()) squares += "xxoo111-"[random.below(8)];
  return squares;
}

void expect_moves_of_x(Pipe& pipe, const Grid& grid, const std::string& squares, int clone,
                       int jump) {
  std::vector<std::string> expected;
  for (const auto& [move, after] : moves_of_x(grid, squares, clone, jump)) {
    expected.push_back(move);
    pipe.ok(cat("play ", move));
    ASSERT_EQ(pipe.words("position").at(0), fen_of(grid, after)) << move;
    pipe.ok("undo");
  }
  EXPECT_EQ(pipe.words("moves"), expected);
}

TEST(Ataxx, MovesAsTheModelDoesOnEverySize) {
  Random random(1);
  for (int size = 4; size <= 16; ++size) {
    SCOPED_TRACE(size);
    const Grid grid(size, size);
    const std::string squares = random_squares(grid, random);
    Pipe pipe;
    pipe.ok(cat("new ataxx-tournament size=", size));
    pipe.ok(cat("setup ", fen_of(grid, squares), " x"));
    expect_moves_of_x(pipe, grid, squares, 1, 2);
  }
}

TEST(Ataxx, MovesAsTheModelDoesOnDrawnRectanglesAtEveryReach) {
  Random random(2);
  for (const Grid& grid : {Grid(4, 7), Grid(8, 5), Grid(16, 4), Grid(5, 16)}) {
    for (int clone = 1; clone <= 3; ++clone) {
      for (int jump = clone; jump <= 4; ++jump) {
        const std::string squares = random_squares(grid, random);
        std::string request =
            cat("new ataxx-tournament clone_reach=", clone, " jump_reach=", jump, " board=");
        for (const int square : grid.squares()) {
          if (grid.file(square) == 0) request += '/';
          request += squares[square] == '1' ? '.' : squares[square];
        }
        SCOPED_TRACE(request);
        Pipe pipe;
        pipe.ok(request);
        expect_moves_of_x(pipe, grid, squares, clone, jump);
      }
    }
  }
}

// The rows of a new game's board, with a character for each square.
std::vector<std::string> first_rows(const std::string& variant, int seed) {
  Pipe pipe;
  pipe.ok(cat("new ", variant, " seed=", seed));
  const std::string fen = pipe.words("position").at(0);
  std::vector<std::string> rows(1);
  for (const char symbol : fen) {
    if (symbol == '/') {
      rows.emplace_back();
    } else {
      rows.back() += is_digit(symbol) ? std::string(symbol - '0', '.') : cat(symbol);
    }
  }
  return rows;
}

TEST(Ataxx, LaysExactlyTheObstaclesAskedForInMirrors) {
  for (const auto& [shape, step, room] :
       {std::tuple{"size=7", 1, 33}, {"width=6 height=5", 2, 14}, {"size=8", 4, 48}}) {
    for (int count = 0; count <= room; count += step) {
      const std::string variant = cat("ataxx ", shape, " random_obstacles=", count);
      SCOPED_TRACE(variant);
      std::vector<std::string> rows = first_rows(variant, count);
      EXPECT_EQ(std::ranges::count(join(rows, ""), '-'), count);
      EXPECT_EQ(rows[0].substr(0, 2) + rows[1].substr(0, 2), "x...");
      for (std::string& row : rows) std::ranges::replace(row, 'o', 'x');
      EXPECT_EQ(rows, std::vector(rows.rbegin(), rows.rend()));
      for (const std::string& row : rows) EXPECT_EQ(row, std::string(row.rbegin(), row.rend()));
    }
  }
}

TEST(Ataxx, LaysObstaclesByTheSeed) {
  std::set<std::string> layouts;
  for (int seed = 0; seed < 40; ++seed) layouts.insert(join(first_rows("ataxx-random", seed), ""));
  EXPECT_GT(layouts.size(), 20);
  EXPECT_EQ(first_rows("ataxx-random", 1), first_rows("ataxx-random", 1));
}

TEST(Ataxx, DescribesItsReachAndItsObstacles) {
  const auto variant = library().load("ataxx-random", {"clone_reach=2", "jump_reach=4"});
  EXPECT_THAT(variant->rules->outline().how_to_play,
              testing::ContainsRegex("one or two steps away.*three or four steps away"));
  EXPECT_THAT(variant->rules->describe(), testing::HasSubstr("8 obstacles at random"));
}

TEST(Ataxx, PlaysOutAsItLists) {
  expect_playouts_to_follow_the_lists("ataxx-tournament");
  expect_playouts_to_follow_the_lists("ataxx", {"size=12"});
  expect_playouts_to_follow_the_lists("ataxx-long-jump", {"random_obstacles=5"});
}

TEST(Ataxx, HandlesMangledInput) {
  expect_mangled_input_to_be_handled("ataxx-obstacles");
  expect_mangled_input_to_be_handled("ataxx-tournament size=10");
}

TEST(AtaxxEditor, PaintsOverTheUsualPieces) {
  Editor editor("ataxx", Value::map().set("size", 7));
  editor.use("red", "a7");
  editor.use("obstacle", "a1");
  EXPECT_THAT(editor.sites_of("blue"), ElementsAre("g1"));
  EXPECT_THAT(editor.sites_of("red"), UnorderedElementsAre("a7", "g7"));
  EXPECT_THAT(editor.sites_of("obstacle"), ElementsAre("a1"));
}

TEST(AtaxxEditor, KeepsTheUsualPiecesInTheCornersOfAnotherSize) {
  Editor editor("ataxx", Value::map().set("size", 7));
  editor.use("larger");
  EXPECT_EQ(editor.options, Value::map().set("size", 8));
  EXPECT_THAT(editor.sites_of("blue"), UnorderedElementsAre("a8", "h1"));
}

TEST(AtaxxEditor, MovesPaintedPiecesAsItMovesTheUsualOnes) {
  Editor editor("ataxx", Value::map().set("size", 7));
  editor.use("blue", "b6");
  editor.use("larger");
  EXPECT_THAT(editor.sites_of("blue"), UnorderedElementsAre("a8", "h1", "b7"));
  EXPECT_THAT(editor.sites_of("red"), UnorderedElementsAre("a1", "h8"));
}

TEST(AtaxxEditor, PaintsOnARectangle) {
  Editor editor("ataxx", Value::map().set("width", 9).set("height", 5));
  EXPECT_EQ(editor.canvas().view.sites.size(), 45);
  editor.use("obstacle", "e3");
  EXPECT_FALSE(editor.options["pieces"].present());
  editor.use("erase", "a5");
  editor.use("red", "i1");
  EXPECT_THAT(editor.sites_of("blue"), ElementsAre());
  EXPECT_THAT(editor.sites_of("red"), UnorderedElementsAre("a1", "i5", "i1"));
  EXPECT_THAT(editor.sites_of("obstacle"), ElementsAre("e3"));
}

TEST(AtaxxEditor, WorksOnWhileASeatHasNoPiece) {
  Editor editor("ataxx", Value::map().set("size", 7));
  editor.use("erase", "a7");
  editor.use("erase", "g1");
  EXPECT_THAT(editor.sites_of("blue"), ElementsAre());
  editor.use("blue", "d4");
  EXPECT_EQ(editor.options["pieces"], Value::map().set("blue", Value::list({"d4"})));
}

}  // namespace
}  // namespace parlor::test
