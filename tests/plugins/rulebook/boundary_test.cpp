// What the host does for a module that is many games.
#include "book.hpp"
#include "variant/parameters.hpp"

namespace parlor::test {
namespace {

using testing::HasSubstr;

TEST(Parameters, AreSetLikeOptions) {
  const Sandbox sandbox;
  sandbox.write("small.yaml", "extends: four-in-a-row\nrules: {width: 5}\n");
  EXPECT_EQ(sandbox.parlor({"perft", "small.yaml", "1"}).out, "5\n");
  EXPECT_EQ(sandbox.parlor({"perft", "small.yaml", "1", "--set", "width=9"}).out, "9\n");
  EXPECT_EQ(sandbox.parlor({"perft", "small.yaml", "1", "--set", "width=null"}).out, "7\n");
  EXPECT_THAT(sandbox.parlor({"perft", "small.yaml", "1", "--set", "widht=9"}).err,
              HasSubstr("did you mean 'width'?"));
  // Whichever comes last wins, as the editor needs when it gives all parameters at once.
  const std::string all = "parameters={width: 8, height: 6, line: 4}";
  EXPECT_EQ(sandbox.parlor({"perft", "small.yaml", "1", "--set", all}).out, "8\n");
  EXPECT_EQ(sandbox.parlor({"perft", "small.yaml", "1", "--set", all, "--set", "width=6"}).out,
            "6\n");
  sandbox.write("narrow.yaml", "extends: four-in-a-row\nrules: {width: 2}\n");
  EXPECT_THAT(
      sandbox.parlor({"check", "narrow.yaml"}).out,
      HasSubstr("narrow.yaml:2:16: parameters.width.value: expected a number from 4 to 16"));
}

TEST(Parameters, AreMainSettingsThatMakeNoOtherGame) {
  const host::Draft filed = library().draft("four-in-a-row");
  const host::VariantPtr wider = library().load("four-in-a-row", {"width=9"});
  const std::vector<Option> settings = host::main_settings(wider->options, wider->module());
  ASSERT_EQ(settings.size(), 3);
  EXPECT_EQ(settings[0].name, "width");
  EXPECT_EQ(settings[0].default_value, 9);
  EXPECT_EQ(settings[0].maximum, 16);
  EXPECT_FALSE(departs_from(filed, *wider, wider->module()));
  EXPECT_TRUE(
      departs_from(filed, *library().load("four-in-a-row", {"swap=true"}), wider->module()));
}

TEST(Parameters, MayNotTakeTheNameOfAnyOption) {
  for (const Option& option : library().module("rulebook").about().options) {
    EXPECT_THAT(Book(cat("parameters: {", option.name, ": 4}")).opening,
                HasSubstr("already means something else"))
        << option.name;
  }
}

TEST(RulesOfOneModule, MayDoWithoutItsEvaluationAndItsHistory) {
  EXPECT_TRUE(library().load("draughts")->rules->has_evaluation());
  EXPECT_TRUE(library().load("draughts")->rules->has_adjudication());
  EXPECT_FALSE(library().load("hex-11")->rules->has_evaluation());
  EXPECT_FALSE(library().load("hex-11")->rules->has_adjudication());
}

TEST(OwnGame, HidesAShippedVariantOfItsName) {
  const Sandbox sandbox;
  sandbox.write("own/gomoku.so", "not quite a module");
  EXPECT_THAT(sandbox.parlor({"describe", "gomoku"}).out, HasSubstr("Game: rulebook."));
  EXPECT_THAT(sandbox.parlor({"describe", "gomoku", "--plugin-dir", "own"}).err,
              HasSubstr("own/gomoku.so"));
  EXPECT_EQ(sandbox.parlor({"new", "gomoku"}).status, 0);
  EXPECT_THAT(sandbox.parlor({"new", "ludo"}).err, HasSubstr("a game that ships"));
}

TEST(Scaffold, WritesAGameThatPassesItsTestAndOverwritesNothing) {
  const Sandbox sandbox;
  EXPECT_EQ(sandbox.parlor({"new", "mine", "--yaml"}).status, 0);
  EXPECT_EQ(sandbox.parlor({"test", "mine.golden"}).status, 0);
  sandbox.write("other.golden", "kept");
  EXPECT_THAT(sandbox.parlor({"new", "other", "--yaml"}).err,
              HasSubstr("other.golden exists already"));
  EXPECT_FALSE(fs::exists(sandbox.path() / "other.yaml"));
}

}  // namespace
}  // namespace parlor::test
