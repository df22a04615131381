// `solve` in a game of one seat, against a search that tries everything.
#include <gmock/gmock.h>

#include "parlor/random.hpp"
#include "parlor/text.hpp"
#include "support/pipe.hpp"

namespace parlor::test {
namespace {

bool can_be_solved(Pipe& pipe) {
  for (const std::string& move : pipe.words("moves")) {
    pipe.ok("play " + move);
    const bool solves = can_be_solved(pipe);
    pipe.ok("undo");
    if (solves) return true;
  }
  return pipe.ok("status").starts_with("over solved");
}

void expect_a_solution(Pipe& pipe) {
  constexpr std::string_view start = "solvable moves ";
  const std::string reply = pipe.ok("solve");
  ASSERT_THAT(reply, testing::StartsWith(std::string(start)));
  pipe.ok("play " + reply.substr(start.size()));
  EXPECT_THAT(pipe.ok("status"), testing::StartsWith("over solved"));
}

TEST(SolvePuzzle, SolvesTheEnglishBoard) {
  Pipe pipe;
  pipe.ok("new peg-solitaire");
  EXPECT_THAT(pipe.ask("solve nodes=100"), testing::StartsWith("? too-large"));
  expect_a_solution(pipe);
}

TEST(SolvePuzzle, AgreesWithTryingEverything) {
  Pipe pipe;
  pipe.ok("new peg-solitaire anywhere=true");
  Random random(1);
  std::vector<std::string> squares{"c3", "d3", "e3", "c4", "d4", "e4",
                                   "c5", "d5", "e5", "d2", "b4"};
  std::array<int, 2> seen{};
  for (int trial = 0; trial < 60; ++trial) {
    random.shuffle(squares);
    pipe.ok("setup " + join(std::span(squares).first(6), " "));
    if (pipe.ok("status").starts_with("over")) continue;
    const bool is_solvable = can_be_solved(pipe);
    ++seen[is_solvable ? 1 : 0];
    if (is_solvable) {
      expect_a_solution(pipe);
    } else {
      EXPECT_EQ(pipe.ok("solve"), "unsolvable");
    }
  }
  EXPECT_THAT(seen, testing::Each(testing::Gt(5)));
}

TEST(SolvePuzzle, RefusesSecrets) {
  Pipe pipe;
  pipe.ok("new party teams=1");
  EXPECT_THAT(pipe.ask("solve"), testing::HasSubstr("this game has secrets"));
}

TEST(SolvePuzzle, SavesWorkByTheKeyButProvesNothingByIt) {
  Pipe pipe;
  pipe.ok("new corridor length=40");
  EXPECT_THAT(pipe.ok("solve nodes=200"), testing::StartsWith("solvable"));
  pipe.ok("new corridor length=2 least=4");
  EXPECT_EQ(pipe.ok("solve"), "solvable moves forth back forth forth");
}

}  // namespace
}  // namespace parlor::test
