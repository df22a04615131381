#include <gmock/gmock.h>

#include "parlor/text.hpp"
#include "support/program.hpp"

namespace parlor::test {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

Outcome diff_of_fault(const Sandbox& box, const std::string& fault,
                      std::vector<std::string> more = {}) {
  more.insert(more.begin(), {"diff", "faulty", "--set-b", "fault=" + fault, "--timeout", "1",
                             "--plugin-dir", build_folder() / "tests/fixtures"});
  return box.parlor(more);
}

TEST(Diff, EqualGamesSayHowMuchWasCompared) {
  const Sandbox box;
  for (const std::string variant : {"reversi-4", "ludo-quick", "othello-bomb-6"}) {
    box.write("twin.yaml", "extends: " + variant);
    const Outcome run = box.parlor({"diff", variant, "twin.yaml", "--games", "3"});
    EXPECT_EQ(run.status, 0);
    EXPECT_THAT(run.out, testing::MatchesRegex("No difference in [0-9]+ positions of 3 games.\n"));
  }
}

TEST(Diff, ARareRuleIsFoundShrunkAndPinned) {
  const Sandbox box;
  box.write("mine.yaml", "extends: chess");
  box.write("other.yaml", "extends: chess\nrules: {promotions: [q, r, b]}");
  const Outcome run =
      box.parlor({"diff", "mine.yaml", "other.yaml", "--ignore", "view", "--out", "found.golden"});
  EXPECT_EQ(run.status, 1);
  EXPECT_THAT(run.out, AllOf(HasSubstr("moves, - in A and + in B:"), HasSubstr("  a b c d e f g h"),
                             testing::ContainsRegex("[18]n")));
  EXPECT_LT(box.read("found.golden").size(), 600);
  EXPECT_EQ(box.parlor({"test"}).status, 1);
  box.write("other.yaml", box.read("mine.yaml"));
  EXPECT_EQ(box.parlor({"test"}).status, 0);
  EXPECT_EQ(box.parlor({"diff", "chess", "mine.yaml", "--out", "found.golden"}).status, 2);
}

TEST(Diff, AResultACrashAndAHangAllDiffer) {
  const Sandbox box;
  EXPECT_THAT(diff_of_fault(box, "other-rule").out,
              AllOf(HasSubstr("result (`status`)"), HasSubstr("+ = over winner")));
  EXPECT_EQ(
      diff_of_fault(box, "other-rule", {"--ignore", "result,score,view", "--games", "5"}).status,
      0);
  for (const char* fault : {"crash", "throw", "hang"}) {
    const Outcome run = diff_of_fault(box, fault);
    EXPECT_EQ(run.status, 1);
    EXPECT_THAT(run.out, HasSubstr("+ ? plugin-fault")) << fault;
  }
}

TEST(Diff, NeverComparesOneBuildWithItselfUnasked) {
  const Sandbox box;
  fs::create_directory(box.path() / "empty");
  EXPECT_THAT(box.parlor({"diff", "chess", "--plugin-dir-b", "empty"}).err,
              HasSubstr("there is no chess.so in 'empty'"));
  EXPECT_EQ(box.parlor({"diff", "chess"}).status, 2);
  EXPECT_EQ(box.parlor({"diff", "chess", "--set-b", "szie=3"}).status, 2);
  box.write("empty/chess.so", "garbage");
  EXPECT_EQ(box.parlor({"diff", "chess", "--plugin-dir-b", "empty"}).status, 2);
}

TEST(Diff, HoldsAVariantAgainstAnEngine) {
  const Sandbox box;
  EXPECT_EQ(box.parlor({"diff", "chess", "uci:/usr/games/stockfish", "--games", "3"}).status, 0);
  box.write("mine.yaml", "extends: chess\nrules: {promotions: [q]}");
  EXPECT_EQ(
      box.parlor({"diff", "mine.yaml", "uci:/usr/games/stockfish", "--out", "a.golden"}).status, 1);
  EXPECT_EQ(box.parlor({"test"}).status, 1);
  box.write("mine.yaml", "extends: chess");
  EXPECT_EQ(box.parlor({"test"}).status, 0);

  const std::string engine = cat("gtp:", program().string(), " engine reversi ");
  EXPECT_EQ(box.parlor({"diff", "reversi", engine, "--games", "1"}).status, 0);
  EXPECT_EQ(box.parlor({"diff", "reversi-obstacles", engine}).status, 1);
}

}  // namespace
}  // namespace parlor::test
