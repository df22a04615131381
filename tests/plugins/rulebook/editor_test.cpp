// Painting a rule book's board and start.
#include "book.hpp"
#include "support/game_checks.hpp"

namespace parlor::test {
namespace {

using testing::HasSubstr;

std::string start_after(const std::string& variant,
                        const std::vector<std::pair<std::string, std::string>>& strokes) {
  Editor editor("rulebook", library().load(variant)->options);
  for (const auto& [tool, site] : strokes) editor.use(tool, site);
  editor.canvas();
  const host::VariantPtr built =
      library().build({.game = "rulebook", .rules = host::node_from(editor.options)});
  return built->rules->position(built->rules->start(0), built->rules->viewer());
}

TEST(RuleBookEditor, PaintsPiecesWallsAndGaps) {
  EXPECT_EQ(start_after("tic-tac-toe", {{"o", "b2"}, {"wall", "a3"}, {"gap", "c1"}}), "#2/1o1/2 x");
  EXPECT_EQ(start_after("tic-tac-toe", {{"o", "b2"}, {"o", "b2"}, {"gap", "c1"}, {"erase", "c1"}}),
            "3/3/3 x");
  EXPECT_THAT(
      start_after("draughts", {{"black.king", "d4"}, {"white.king", "e5"}, {"erase", "a1"}}),
      HasSubstr("/4wK3/3bK4/b1b1b1b1/1b1b1b1b/2b1b1b1 b"));
  EXPECT_EQ(start_after("nine-mens-morris", {{"black", "d7"}}), "1b1/3/3/6/3/3/3 w hands=9,9");
}

TEST(RuleBookEditor, KeepsADiagramOne) {
  Editor editor("rulebook", library().load("fox-and-geese")->options);
  editor.use("geese.goose", "a7");
  editor.use("gap", "c7");
  EXPECT_THAT(editor.options["start"].text(),
              testing::StartsWith("g - - . . - -\n- - . . . - -\n"));
}

TEST(RuleBookEditor, ResizesThroughAParameterAndKeepsWhatStillFits) {
  EXPECT_EQ(start_after("clobber", {{"smaller", ""}, {"smaller", ""}}), "wbw/bwb/wbw/bwb w");
  EXPECT_EQ(start_after("tic-tac-toe", {{"x", "a1"}, {"o", "c3"}, {"smaller", ""}}), "2/x1 x");
  EXPECT_THAT(start_after("brandubh", {{"larger", ""}}),
              testing::StartsWith("8/3a4/3a4/3d4/aaddKdaa1/"));
}

}  // namespace
}  // namespace parlor::test
