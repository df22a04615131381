// What `save` may replace, and what `load` holds against the rules.
#include <gmock/gmock.h>

#include "parlor/text.hpp"
#include "support/program.hpp"

namespace parlor::test {
namespace {

using testing::HasSubstr;
using testing::Not;

TEST(Saving, LeavesAFileAloneUnlessNothingInItIsLost) {
  const struct {
    const char* file;
    const char* bytes;
    const char* before;
    const char* cause;
  } cases[] = {
      {"notes.txt", "my notes", "new chess", "no record"},
      {"notes.txt", "my notes", "new reversi", "no game"},
      {"mine.yaml", "game: chess", "new chess", "no record"},
      {"package.json", R"({"name": "x"})", "new chess", "no record"},
      {"a.pgn", "1. e4 *", "new ataxx", "no record"},
      {"a.pgn", "1. e4 e4 *", "new chess\nload a.pgn", "no game"},
      {"a.pgn", "1. e4 *\n\n1. d4 *\n", "load a.pgn", "several games"},
      {"a.pgn", "1. c4 *", "new chess\nplay e4", "another game"},
      {"a.pgn", "1. e4 e5 *", "load a.pgn\nundo", "moves that this one lacks"},
      {"a.pgn", "1. e4 0-1", "new chess\nplay e4", "another result"},
      {"a.pgn", "1. e4 {[%clk 1:00]} *", "load a.pgn", "%clk"},
      {"a.pgn", "1. e4 (1. d4) *", "load a.pgn", "(1"},
      {"a.pgn", "1. e4? *", "load a.pgn", "e4?"},
      {"a.pgn", "[Variant \"Standard\"]\n1. e4 *", "load a.pgn", "Variant"},
      {"a.pgn", "[White \"Ada\"]\n1. e4 *", "new chess\nplay e4", "Ada"},
      {"a.pgn", "[White \"\xCA\xE0\xF0\xEF\xEE\xE2\"]\n1. e4 *", "load a.pgn", "not UTF-8"},
      {"a.txt", "# A fine game.\nf5d6\n", "load a.txt", "#"},
  };
  for (const auto& [file, bytes, before, cause] : cases) {
    const Sandbox box;
    box.write(file, bytes);
    EXPECT_THAT(
        box.parlor({"pipe"}, cat(before, "\nsave ", file)).out,
        testing::AllOf(HasSubstr(cat("? io: ", file, " was left alone")), HasSubstr(cause)));
    box.parlor({"play", "chess"}, cat("save ", file));
    EXPECT_EQ(box.read(file), bytes);
    box.parlor({"pipe"}, cat(before, "\nsave ", file, " replace=true"));
    EXPECT_NE(box.read(file), bytes);
  }
}

TEST(Saving, ReplacesAFileByALaterOneOfTheSameGameAlone) {
  for (const auto& [variant, file] :
       {std::pair{"chess", "a.pgn"}, {"chess", "a.json"}, {"reversi", "a.txt"}, {"ludo", "a"}}) {
    const Sandbox box;
    const std::string save = cat("save ", file, '\n');
    const std::string game = cat(save, "go random\n", save, save, "go random\ngo random\n", save);
    EXPECT_EQ(box.parlor({"pipe", variant, "--strict"}, game).status, 0) << file;
    EXPECT_THAT(box.parlor({"pipe", variant}, "go random\n" + save).out,
                HasSubstr("was left alone"));
    EXPECT_EQ(
        box.parlor({"pipe", "--strict"}, cat("load ", file, "\ngo random\nresign\n", save)).status,
        0)
        << file;
    EXPECT_THAT(box.parlor({"pipe"}, cat("load ", file, "\nstatus\n")).out, HasSubstr("= over"))
        << file;
  }
}

TEST(Saving, AGameInLatin1LoadsAndNoLetterIsGuessed) {
  const Sandbox box;
  box.write("a.pgn",
            "[White \"\xCA\xE0\xF0\"]\n1.\xA0"
            "e4 \xBD-\xBD");
  EXPECT_THAT(box.parlor({"pipe"}, "load a.pgn\nhistory\nstatus\nsave b.pgn\n").out,
              HasSubstr("= e2e4\n\n= over draw"));
  EXPECT_THAT(box.read("b.pgn"), Not(HasSubstr("Êàð")));
}

TEST(Records, OpenAsLongAsTheirOwnGamePlaysAlike) {
  Sandbox box;
  box.environment["PARLOR_PLUGIN_PATH"] = build_folder() / "tests/fixtures";
  box.parlor({"pipe", "faulty"}, "play 2 2 2 2 2\nsave a.json\n");
  box.environment["PARLOR_LATER"] = "yes";
  EXPECT_THAT(box.parlor({"pipe"}, "load a.json\nstatus\n").out, HasSubstr("= over winner odd"));
  box.environment["PARLOR_CHANGE"] = "other-rule";
  EXPECT_THAT(
      box.parlor({"pipe"}, "load a.json\n").out,
      HasSubstr("stored with `over winner odd (ten)`, but today's rules give `over winner even"));
}

}  // namespace
}  // namespace parlor::test
