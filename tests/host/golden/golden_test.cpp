#include <gmock/gmock.h>

#include "parlor/text.hpp"
#include "support/program.hpp"

namespace parlor::test {
namespace {

using testing::HasSubstr;

const std::string right =
    "# A comment.\n> new reversi size=4\n=\n\n# Another.\n> moves\n= a2 b1 c4 d3\n> "
    "board\n=\n...\n4 . . . .\n";

std::string with(std::string text, std::string_view from, std::string_view to) {
  return text.replace(text.find(from), from.size(), to);
}

TEST(Golden, AChangedReplyFailsWithADiffAndUpdateRestoresIt) {
  const Sandbox box;
  box.write("a.golden", with(right, "c4", "c3"));
  box.write("b.golden", right);
  const Outcome failed = box.parlor({"test", "--junit", "report.xml"});
  EXPECT_EQ(failed.status, 1);
  EXPECT_THAT(failed.out, testing::StartsWith("a.golden:6: `moves` answers differently\n"
                                              "- = a2 b1 c3 d3\n          ^^\n+ = a2 b1 c4 d3\n    "
                                              "      ^^\n  the board before line 6:\n"));
  EXPECT_THAT(failed.out, HasSubstr("1 passed, 1 failed"));
  EXPECT_THAT(box.read("report.xml"),
              testing::AllOf(HasSubstr(R"(tests="2" failures="1" errors="0")"),
                             HasSubstr("+ = a2 b1 c4 d3")));

  EXPECT_EQ(box.parlor({"test", "--update"}).out, "updated ./a.golden\n2 passed, 0 failed\n");
  EXPECT_EQ(box.read("a.golden"), right);
}

TEST(Golden, AWildcardDoesNotHideWhatFollowsIt) {
  const Sandbox box;
  box.write("a.golden", with(right, "4 . . . .", "4 X . . ."));
  EXPECT_EQ(box.parlor({"test"}).status, 1);
}

TEST(Golden, UpdateKeepsABomAndCrlf) {
  const Sandbox box;
  box.write("a.golden", "\xEF\xBB\xBF> new reversi \r\n>status");
  box.parlor({"test", "--update"});
  EXPECT_EQ(box.read("a.golden"), "\xEF\xBB\xBF> new reversi \r\n=\r\n>status\r\n= turn black\r\n");
  EXPECT_EQ(box.parlor({"test"}).status, 0);
}

TEST(Golden, AReplyLineThatLooksSpecialIsEscaped) {
  const Sandbox box;
  box.write("#x.yaml", "game: reversi");
  box.write("a.golden", "> describe ./#x.yaml\n");
  box.parlor({"test", "--update"});
  EXPECT_THAT(box.read("a.golden"), HasSubstr("=\n\\#x: "));
  EXPECT_EQ(box.parlor({"test"}).status, 0);
}

TEST(Golden, UpdateNeverBlessesABrokenSetUp) {
  const std::string fixtures = build_folder() / "tests/fixtures";
  for (const char* text :
       {"> new nothing\n=\n", "> new faulty fault=crash\n> play 1 1\n",
        "> new faulty fault=hang\n> play 1 1\n", "> new faulty fault=throw\n> play 1 1\n",
        "> quit\n> status\n", "> new nothing\n...\n", "> new reversi\n> mvoes\n",
        "> new reversi\n> go hrad\n", "> status\n", "> new reversi\n=\n> new typo.yaml\n> moves\n",
        "> new reversi\n=\n> new reversi size=3\n=\n> moves\n", "status\n", "# empty\n"}) {
    const Sandbox box;
    box.write("a.golden", text);
    box.write("typo.yaml", "game: reversi\nrules: {szie: 6}");
    EXPECT_EQ(box.parlor({"test", "--update", "--timeout", "2", "--plugin-dir", fixtures}).status,
              1)
        << text;
    EXPECT_EQ(box.read("a.golden"), text);
  }
}

TEST(Golden, ACaseSeesItsOwnFolderAndNothingOfTheUsers) {
  Sandbox box;
  box.write("home/.config/parlor/variants/reversi.yaml", "game: ataxx");
  box.environment["PARLOR_CONFIG_PATH"] =
      box.write("listed/reversi.yaml", "game: ludo").parent_path();
  box.write("cases/deep/mine.yaml", "extends: reversi");
  box.write("cases/deep/a.golden", "> new mine.yaml\n=\n> status\n= turn black\n");
  EXPECT_EQ(box.parlor({"test", "cases"}).out, "1 passed, 0 failed\n");
}

TEST(Golden, ASuiteTakesItsArgumentsFromItsFileOrTheCommandLine) {
  const Sandbox box;
  box.write("suite/command", "pipe ataxx\r\n");
  box.write("suite/inputs/one", "status\n");
  EXPECT_EQ(box.parlor({"test", "suite"}).status, 1);
  box.parlor({"test", "suite", "--update"});
  EXPECT_EQ(box.read("suite/outputs/one"), "= turn blue\n\n");
  EXPECT_EQ(box.parlor({"test", "suite"}).status, 0);
  EXPECT_THAT(box.parlor({"test", "suite", "--", "pipe", "chess"}).out,
              HasSubstr("+ = turn white"));
  EXPECT_EQ(box.parlor({"test", "suite", "--update", "--", "pipe", "nothing"}).status, 1);
  EXPECT_EQ(box.read("suite/outputs/one"), "= turn blue\n\n");
}

TEST(Golden, FindingNoCaseIsAFailure) { EXPECT_EQ(Sandbox().parlor({"test"}).status, 1); }

TEST(Golden, WhatRecordPrintsPassesAndHoldsRefusals) {
  const Sandbox box;
  for (const std::string variant : {"reversi-4", "ludo-quick", "othello-bomb-6"}) {
    box.write(variant + ".golden", box.parlor({"record", variant, "--seed", "4"}).out);
    EXPECT_THAT(box.read(variant + ".golden"),
                testing::AllOf(HasSubstr("? illegal-move"), HasSubstr("= over")));
  }
  EXPECT_EQ(box.parlor({"test"}).out, "3 passed, 0 failed\n");
}

TEST(Golden, AMistakeIsPinnedOnceItsCodeIsWritten) {
  const Sandbox box;
  box.write("a.golden", "> mvoes\n? unknown-command\n> new reversi size=3\n");
  EXPECT_EQ(box.parlor({"test", "--update"}).status, 0);
  EXPECT_THAT(box.read("a.golden"),
              testing::AllOf(HasSubstr("did you mean 'moves'"), HasSubstr("? bad-option")));
}

TEST(Golden, AWildcardHidesNoRefusal) {
  const Sandbox box;
  box.write("a.golden", "> new reversi\n=\n> play a1\n...\n");
  EXPECT_THAT(box.parlor({"test"}).out, HasSubstr("+ ? illegal-move"));
}

TEST(Golden, UpdateLeavesAnotherProgramsOutputsAlone) {
  for (const char* input : {"a,b\n1,2\n", "help\n", ""}) {
    const Sandbox box;
    box.write("etl/inputs/data.csv", input);
    box.write("etl/outputs/data.csv", "sum\n3\n");
    EXPECT_EQ(box.parlor({"test", "--update"}).status, 1);
    EXPECT_EQ(box.parlor({"test", "--update", "--", "list"}).status, 1);
    EXPECT_EQ(box.read("etl/outputs/data.csv"), "sum\n3\n");
  }
}

TEST(Golden, NothingIsSkippedInSilence) {
  const Sandbox box;
  box.write("elsewhere/a.golden", "> status\n= wrong\n");
  box.write("all/suite/inputs/sub/deep", "new reversi\n");
  box.write("all/suite/outputs/sub/deep", "= wrong\n");
  box.write("all/suite/outputs/orphan", "=\n");
  for (const char* stray : {"backup~", "desktop.ini", "deep:Zone.Identifier"})
    box.write(fs::path("all/suite/inputs") / stray, "");
  fs::create_directory_symlink("../elsewhere", box.path() / "all/linked");
  fs::create_directory_symlink(".", box.path() / "all/circle");
  fs::create_symlink("nowhere", box.path() / "all/lost.golden");
  const std::string out = box.parlor({"test", "all"}).out;
  for (const char* name : {"linked/a.golden", "outputs/sub/deep", "outputs/orphan", "lost.golden",
                           "0 passed, 4 failed"})
    EXPECT_THAT(out, HasSubstr(name));
}

TEST(Golden, ASuitePinsItsExitStatus) {
  const Sandbox box;
  box.write("suite/command", "pipe reversi --strict");
  box.write("suite/inputs/one", "play a1\n");
  box.write("suite/outputs/one", "? illegal-move: a1 flips no disc\n");
  EXPECT_THAT(box.parlor({"test"}).out, HasSubstr("the exit status differs"));
  box.parlor({"test", "--update"});
  EXPECT_EQ(box.read("suite/statuses/one"), "1\n");
  EXPECT_EQ(box.parlor({"test"}).status, 0);

  box.write("misspelt/command", "pipee");
  box.write("misspelt/inputs/one", "");
  box.write("misspelt/outputs/one", "");
  EXPECT_EQ(box.parlor({"test", "misspelt", "--update"}).status, 1);
}

TEST(Golden, ManyThreadsStayWithinTheLimitOfOpenFiles) {
  const Sandbox box;
  for (int i = 0; i < 40; ++i) box.write(cat(i, ".golden"), right);
  EXPECT_EQ(box.shell("ulimit -n 64; parlor test --threads 256").out, "40 passed, 0 failed\n");
}

}  // namespace
}  // namespace parlor::test
