#include <gmock/gmock.h>

#include "parlor/text.hpp"
#include "support/program.hpp"

namespace parlor::test {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

const std::string small_game = "> new reversi size=4\n=\n";

TEST(OpenParts, MatchWhatTheyStandForAndNoMore) {
  const std::vector<std::pair<std::string, bool>> cases{
      {"> play a1\n? illegal-move: ...\n", true},
      {"> play a1\n? game-over: ...\n", false},
      {"> play a2\n? illegal-move: ...\n", false},
      {"> play a1\n[...]\n", false},
      {"> moves\n= a2 [...] d3\n", true},
      {"> moves\n= [...]b1[...]c4[...]\n", true},
      {"> moves\n= [...]c4[...]b1[...]\n", false},
      {"> moves\n= a2 b1 c4[...] c4 d3\n", false},
      {"> moves\n= a2 ... d3\n", false},
      {"> moves\n\\= a2 [...] d3\n", false},
      {"> view\n= {\"seat\": 0, \"status\": \"turn black\"}\n", true},
      {"> view\n= {\"seat\": 1, \"status\": \"turn black\"}\n", false},
      {"> view\n= {\"tokens\": []}\n", false},
      {"> view\n= {\"nothing\": 0}\n", false},
      {"> view\n= {}\n", false}};
  for (const auto& [text, passes] : cases) {
    const Sandbox box;
    box.write("a.golden", small_game + text);
    EXPECT_EQ(box.parlor({"test"}).status, passes ? 0 : 1) << text;
  }
}

TEST(OpenParts, SurviveAnUpdate) {
  const Sandbox box;
  const auto file = [](const char* flipped, const char* seat) {
    return cat(small_game, "> play a2\n=\nplace black [...]\nconvert black ", flipped,
               ": Black flips 1 disc\n> view\n= {\"seat\":", seat, "}\n");
  };
  box.write("a.golden", file("d4", "7"));
  box.parlor({"test", "--update"});
  EXPECT_EQ(box.read("a.golden"), file("b2", "1"));
}

TEST(Differences, BoardsStandSideBySideAndViewsGoByKey) {
  const Sandbox box;
  box.write("a.golden", small_game + "> board\n> view\n");
  box.parlor({"test", "--update"});
  box.write("a.golden",
            small_game + "> play a2\n...\n" + box.read("a.golden").substr(small_game.size()));
  EXPECT_THAT(
      box.parlor({"test", "--all"}).out,
      AllOf(HasSubstr("  2 . O X .  <>  2 X X X .\n"), HasSubstr("- status: \"turn black\"\n"),
            HasSubstr("+ tokens.a2: "), Not(HasSubstr("sites"))));
}

TEST(Differences, OneCauseIsReportedOnce) {
  const Sandbox box;
  for (int i = 100; i < 160; ++i)
    box.write(cat(i, ".golden"), cat(small_game, "> perft 1\n= ", i, "\n> status\n= wrong\n"));
  box.write("other.golden", small_game + "> status\n= turn white\n");
  const std::string out = box.parlor({"test"}).out;
  EXPECT_THAT(
      out,
      AllOf(HasSubstr("59 more cases fail in the same way as 100.golden:\n101.golden:3: `perft 1`"),
            HasSubstr("other.golden:3: "), HasSubstr("0 passed, 61 failed"),
            Not(HasSubstr("wrong"))));
  EXPECT_LT(split(out, '\n').size(), 45);
}

TEST(Choosing, ByNameByLastFailureAndUpToTheFirst) {
  const Sandbox box;
  for (const char* name : {"bad-1.golden", "bad-2.golden"})
    box.write(name, small_game + "> status\n= wrong\n");
  box.write("good.golden", small_game);
  EXPECT_EQ(box.parlor({"test", "--list", "--filter", "b*-2", "--filter", "GOOD"}).out,
            "bad-2.golden\ngood.golden\n");
  EXPECT_EQ(box.parlor({"test", "--filter", "nothing"}).status, 1);
  EXPECT_THAT(box.parlor({"test", "--fail-fast", "--threads", "1"}).out,
              HasSubstr("0 passed, 1 failed, 2 not run"));
  box.parlor({"test"});
  box.parlor({"test", "bad-1.golden", "--update"});
  EXPECT_EQ(box.parlor({"test", "--failed", "--list"}).out, "bad-2.golden\n");
}

TEST(Review, ChangesOnlyWhatIsAccepted) {
  const Sandbox box;
  const std::string wrong = small_game + "> status\n= turn white\n";
  for (const char* name : {"a", "b", "c", "d"}) box.write(cat(name, ".golden"), wrong);
  const Outcome first = box.parlor({"test", "--review"}, "r\nwhat\na\n");
  EXPECT_THAT(first.out,
              AllOf(HasSubstr("the board before line 3"), HasSubstr("1 passed, 3 failed")));
  EXPECT_EQ(box.read("a.golden"), wrong);
  EXPECT_EQ(box.read("b.golden"), small_game + "> status\n= turn black\n");
  EXPECT_THAT(box.parlor({"test", "--review"}, "s\n").out, HasSubstr("4 passed, 0 failed"));
}

TEST(Update, NamesEachNewRefusalAndPinsNone) {
  const Sandbox box;
  const std::string text =
      small_game + "> play a1\n...\n> status\n= turn white\n> play d4\n=\n...\n";
  box.write("a.golden", text);
  box.write("suite/command", "pipe reversi");
  box.write("suite/inputs/one", "play a1\n");
  box.write("suite/outputs/one", "=\n");
  const Outcome run = box.parlor({"test", "--update", "--afresh"});
  EXPECT_THAT(run.out, AllOf(HasSubstr("a.golden:3: `play a1` is now refused"),
                             HasSubstr("a.golden:7: `play d4` is now refused"),
                             HasSubstr("0 passed, 2 failed")));
  EXPECT_EQ(box.read("a.golden"), text);
  EXPECT_EQ(box.read("suite/outputs/one"), "=\n");
}

TEST(Update, DoesNotWaitForAGameThatHasGoneAstray) {
  const Sandbox box;
  box.write("a.golden", "> new chess\n=\n> setup gone\n=\n> perft 20\n= 1\n");
  EXPECT_THAT(box.parlor({"test", "--update"}).out,
              HasSubstr("a.golden:3: `setup gone` is now refused"));
}

TEST(Watching, RunsAgainWhenAVariantChanges) {
  const Sandbox box;
  box.write("variants/mine.yaml", "extends: reversi");
  box.write("golden/a.golden", "> new ../variants/mine.yaml\n=\n> status\n= turn black\n");
  const Outcome run = box.shell(
      "parlor test golden --watch >log 2>&1 & until grep -q Waiting log; do sleep 0.05; done; "
      "echo 'extends: ataxx' >variants/mine.yaml; until grep -q '1 failed' log; do sleep 0.05; "
      "done; "
      "kill $!; cat log");
  EXPECT_THAT(run.out, AllOf(HasSubstr("1 passed, 0 failed"), HasSubstr("+ = turn blue")));
}

TEST(Project, PassesWhereverItIsMoved) {
  const Sandbox box;
  box.write("here/parlor.suite", "\xEF\xBB\xBFvariants: [house]\r\n");
  box.write("here/house/bad.yaml", "extends: reversi\nrules: {size: 3}");
  box.write("here/golden/deep/a.golden", "> new bad\n? bad-option\n");
  box.write("here/suite/command", "describe bad");
  box.write("here/suite/inputs/one", "");
  box.write("here/suite/statuses/one", "2");
  fs::create_directory(box.path() / "here/suite/stderr");
  EXPECT_EQ(box.parlor({"test", "here", "--update"}).status, 0);
  EXPECT_THAT(box.read("here/golden/deep/a.golden"), HasSubstr("? bad-option: bad.yaml:2:15: "));
  EXPECT_THAT(box.read("here/suite/stderr/one"), testing::StartsWith("bad.yaml:2:15: "));
  EXPECT_EQ(box.shell("mv here there; cd there; parlor test").out, "2 passed, 0 failed\n");

  box.write("there/suite/stderr/one", "bad.yaml:2:16: [...]");
  EXPECT_THAT(box.parlor({"test"}).out, HasSubstr("there/suite/stderr/one:1: stderr differs"));
}

TEST(Project, ItsFileNamesItsFaultsAndLoadsNoModule) {
  for (const auto& [text, fault] :
       {std::pair("plugins: build", "parlor.suite:1:1: unknown key 'plugins'"),
        {"variants: gone", "parlor.suite:1:11: variants: there is no folder 'gone'"},
        {"format: 2", "only format 1"}}) {
    const Sandbox box;
    box.write("parlor.suite", text);
    box.write("a.golden", small_game);
    EXPECT_THAT(box.parlor({"test"}).out, AllOf(HasSubstr(fault), HasSubstr("1 failed")));
  }
  const Sandbox box;
  box.write("parlor.suite", cat("variants: ", (build_folder() / "examples/modules").string()));
  box.write("a.golden", "> new hex\n=\n");
  EXPECT_THAT(box.parlor({"test"}).out, HasSubstr("unknown-variant"));
}

}  // namespace
}  // namespace parlor::test
