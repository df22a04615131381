// A wrong rule book gets the place, and what would be right.
#include "book.hpp"
#include "support/pipe.hpp"
#include "support/sanitized.hpp"

namespace parlor::test {
namespace {

using testing::HasSubstr;

// A sound rule book, in which the lines of `changes` take the place of those with their keys.
std::string sound_but_for(const std::string& changes) {
  std::string rules = changes;
  for (const std::string line : {"board: {square: 4}", "moves: {put: {place: board}}",
                                 "endings: {full: {draw: full-board}}"}) {
    if (('\n' + changes).find('\n' + line.substr(0, line.find(':'))) == std::string::npos)
      rules += '\n' + line;
  }
  return rules;
}

TEST(Faults, NameTheLineTheColumnAndTheRemedy) {
  const std::vector<std::pair<std::string, std::string>> cases{
      {"moves: {go: {step: foward}}",
       ":3:22: moves.go.step: 'foward' is no direction; did you mean 'forward'?"},
      {"moves: {go: {capture: may}}", ":3:15: moves.go: a move needs one of place, fall, step"},
      {"moves: {go: {place: board, chain: may}}",
       ":3:37: moves.go.chain: chain goes with step, slide, hop, leap or fly"},
      {"moves: {go: {place: e5}}",
       ":3:23: moves.go.place: e5 is off the board; the sites are a1 to d4"},
      {"moves: {go: {place: {rank: 1}}}",
       "'rank' is no key of a region, and no seat; did you mean 'ranks'?"},
      {"moves: {go: {place: board, after: og}}", ":3:37: moves.go.after: 'og' is no move"},
      {"moves: {go: {step: any}}", "white has no move at the start, and no piece on the board"},
      {"parameters: {far: 3}\nendings: {x: {win: {line: 4-far}}}", "for a range write 4 to far"},
      {"regions: {a: b, b: [a]}", "is defined by itself"},
      {"endings: {x: {win: {line: size}}}",
       ":3:29: endings.x.win.line: 'size' is no parameter; this rule book has none"},
      {"endings: {x: {lose: {left: 0}}}", "endings.x: this is true of black at the start"},
      {"endings: {x: {win: {score: 3}}}", "nothing scores"},
      {"endings: {x: {win: full-board, lose: no-move}}", "an ending has only one of win and lose"},
      {"parameters: {size: 4}", ":3:22: parameters.size: no rule uses this parameter"},
      {"parameters: {swap: 4}", "'swap' already means something else"},
      {"start: {piece: a1}", "two things start on a1; each seat gets this region"},
      {"start: {white: empty}", "depends on where the pieces stand"},
      {"start: |\n  ....\n  .wq.\n  ....\n  ....",
       ":5:7: start: 'q' stands for nothing here; write w for white"},
      {"start: |\n  ....\n  ...\n  ....\n  ....",
       ":5:5: start: this row has 3 sites, and the board's row of a3 has 4"},
      {"board: {square: 23}", "beyond the limit of 512 sites"},
      {"board: {lines: [[a1, b1, a1]]}", "write a ring as two lines"},
      {"board: {rhombus: 3}\nmoves: {go: {step: diagonal}}", "has a neighbour that lies diagonal"},
      {"seats: [a, b, c]\nswap: true", "the swap rule needs two seats"},
      {"moves: {go: {place: a1-d2}}\nendings: {x: {win: {reach: far-rank}}}\nswap: true",
       "look the same from the homes of both seats"},
      {"regions: {b2: c3}", "'b2' is a site, a piece or a seat"},
      {"seats: [white, white]", "already means something else"},
      {"board: {square: 22}\nstart: {white: a1}\nmoves: {go: {fly: board, never: {line: 3}}}",
       "and the limit is 4000000"},
  };
  for (const auto& [changes, message] : cases)
    EXPECT_THAT(Book(sound_but_for(changes)).opening, HasSubstr(message)) << changes;
}

TEST(Faults, RegionsThatDoubleAtEachLevelAreRefused) {
  std::string regions = "regions:\n  r0: own";
  for (int level = 1; level < 8; ++level) {
    regions += cat("\n  r", level, ": [", join(std::vector(30, cat('r', level - 1)), ", "), ']');
  }
  EXPECT_THAT(Book(sound_but_for(regions)).opening,
              HasSubstr("more than the limit of 20000 parts"));
}

TEST(Describing, ARuleBookLeavesTheLanguageToTheGame) {
  Pipe pipe;
  const auto explains_keys = HasSubstr("rhombus: ");
  EXPECT_THAT(pipe.ask("describe go-9"),
              testing::AllOf(HasSubstr("  komi: 7\n"), HasSubstr("  pieces: [stone]\n"),
                             testing::Not(explains_keys)));
  EXPECT_THAT(pipe.ask("describe rulebook"), explains_keys);
}

TEST(Faults, CheckFindsWhatOnlyPlayShows) {
  if (is_sanitized) GTEST_SKIP() << "too slow";
  const auto check = [](const std::string& rules) {
    return Sandbox().parlor({"check", Book(rules).file});
  };
  const Outcome stuck =
      check("board: {square: 2}\nmoves: {put: {place: board}}\nendings: {x: {win: {line: 3}}}");
  EXPECT_EQ(stuck.status, 1);
  EXPECT_THAT(stuck.out, HasSubstr("book.yaml:5:12: endings: a seat can be left with no move"));
  EXPECT_THAT(stuck.out, HasSubstr("to see it, play "));

  const Outcome idle = check(sound_but_for(
      "moves:\n  put: {place: board}\n  take: {remove: enemy, after: put, when: {line: 5}}\n"
      "endings:\n  full: {draw: full-board}\n  five: {win: {line: 5}}"));
  EXPECT_EQ(idle.status, 0);
  EXPECT_THAT(idle.out, HasSubstr("book.yaml:5:11: moves.take: this move was never possible"));
  EXPECT_THAT(idle.out, HasSubstr("book.yaml:8:11: endings.five: this ending was never reached"));
  EXPECT_THAT(idle.out, HasSubstr("2 warnings"));

  const Outcome circling = check(
      "seats: [a]\nboard: {square: 4}\nstart: {a: a1-b1}\nmoves: {go: {fly: board}}\n"
      "repetition: forbidden\nendings: {x: {win: no-move}}");
  EXPECT_EQ(circling.status, 1);
  EXPECT_THAT(circling.out, HasSubstr("more than the limit of 12 moves of several pieces"));

  const Outcome endless =
      check(sound_but_for("start: {piece: first-rank}\nmoves: {go: {fly: board}}"));
  EXPECT_EQ(endless.status, 1);
  EXPECT_THAT(endless.out, HasSubstr("still goes on after 20000 moves"));
}

}  // namespace
}  // namespace parlor::test
