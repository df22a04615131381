// `parlor check` names what is wrong with a module or a variant.
#include <gmock/gmock.h>

#include "parlor/text.hpp"
#include "support/program.hpp"

namespace parlor::test {
namespace {

using testing::AllOf;
using testing::HasSubstr;

const fs::path fixtures = build_folder() / "tests/fixtures";

Outcome check(Sandbox& box, const std::string& fault, const char* flag = "--timeout=2") {
  box.environment["PARLOR_FAULT"] = fault;
  return box.parlor({"check", fixtures / "faulty.so", flag});
}

TEST(Check, PassesAGameWithoutAFault) {
  Sandbox box;
  EXPECT_EQ(check(box, "none", "--timeout=60").status, 0);
  EXPECT_EQ(check(box, "printf", "--no-fork").status, 0);
}

TEST(Check, NamesEachBrokenPromiseWithATranscript) {
  const std::vector<std::pair<std::string, std::string>> cases{
      {"misread", "notation round-trips"},
      {"same-name", "no two moves have one name"},
      {"random", "always has the same result"},
      {"no-move", "there is no move, but the game is not over"},
      {"endless", "a game ends"},
      {"too-many", "but max_moves is 2"},
      {"weights", "has the weight 0"},
      {"leak", "tells a secret to public"},
      {"peek", "uses only what the seat knows"},
      {"unknown-site", "unknown site 'pan'"},
      {"ranks", "the ranks are 0 1"},
      {"lenient", "is not listed, but reads as"},
      {"blind-key", "`key` is the same"},
      {"turned-sign", "is its sign turned"},
      {"early-winner", "names a winner"},
      {"lost-capture", "leaves out a forcing move"},
      {"idle-null", "the same seat acts after `make_null_move`"},
      {"short-end", "a game goes on for longer"},
      {"low-ceiling", "which `lead_ceiling` or `finish` denies"},
      {"bent-mirror", "must reach each site once"},
      {"more-features", "more features than `feature_layout`"},
      {"more-extras", "more extras than `feature_layout`"},
      {"throw", "out of cheese"},
      {"crash", "crashed with SIGABRT"},
      {"hang", "the module hangs"}};
  for (const auto& [fault, words] : cases) {
    Sandbox box;
    const Outcome outcome = check(box, fault, fault == "hang" ? "--timeout=2" : "--timeout=60");
    EXPECT_EQ(outcome.status, 1) << fault;
    EXPECT_THAT(outcome.out, AllOf(HasSubstr("broken promise: "), HasSubstr(words),
                                   HasSubstr("\n> new faulty chance=manual")));
  }
}

TEST(Check, ItsGoldenFileFailsUntilTheFaultIsMended) {
  for (const char* fault : {"crash", "no-move", "misread", "leak", "ranks", "turned-sign"}) {
    Sandbox box;
    const std::string out = check(box, fault, "--timeout=60").out;
    box.write("fault.golden", out.substr(out.find("\n# To see it again")));
    EXPECT_EQ(box.parlor({"test", "fault.golden", "--update", "--plugin-dir", fixtures}).status, 1)
        << fault;
    box.environment["PARLOR_FAULT"] = "none";
    EXPECT_EQ(box.parlor({"test", "fault.golden", "--plugin-dir", fixtures}).out,
              "1 passed, 0 failed\n");
  }
}

TEST(Check, FindsASecretInAnEventOrInTheNameOfAMove) {
  for (const char* from : {"hand", "table"}) {
    for (const auto& [leak, words] :
         {std::pair{"none", "ok "}, {"name", "the name of a move"}, {"event", "an event that"}}) {
      Sandbox box;
      box.environment = {{"PARLOR_FROM", from}, {"PARLOR_FAULT", leak}};
      EXPECT_THAT(box.parlor({"check", fixtures / "cards.so"}).out, HasSubstr(words)) << from;
    }
  }
}

TEST(Check, FindsALeakOfASealedMoveOrOfAPartnersHand) {
  const std::vector<std::array<const char*, 3>> cases{
      {"throws.so", "none", "ok "},
      {"throws.so", "view", "is sealed, but the view"},
      {"throws.so", "redraw", "is sealed, but `redraw` does not replace it"},
      {"throws.so", "round", "no turn with 1 follows"},
      {"party.so", "none", "ok "},
      {"party.so", "view", "tells a secret to s0"},
      {"party.so", "redraw", "a bot that plays s0 would know the cards of s3"},
      {"party.so", "stub", "would know the cards of"},
      {"party.so", "dealer", "would know what the seed dealt"},
      {"party.so", "ranks", "the seats of a team share their rank"}};
  for (const auto& [module, fault, words] : cases) {
    Sandbox box;
    box.environment["PARLOR_FAULT"] = fault;
    EXPECT_THAT(box.parlor({"check", fixtures / module, "--games", "4"}).out, HasSubstr(words));
  }
}

TEST(Check, PassesABoardCrowdedWithBombs) {
  const Sandbox box;
  box.write("crowded.yaml", "extends: othello-bomb\nrules: {size: 4, bombs: 8}");
  EXPECT_EQ(box.parlor({"check", "crowded.yaml"}).out, "ok crowded.yaml\n");
}

TEST(Check, PlaysEachVariantOfAFolderHoweverDeep) {
  const Sandbox box;
  box.write("all/deep/mine.yaml", "game: faulty\nrules: {fault: same-name}");
  fs::create_symlink("nowhere", box.path() / "all/lost.yaml");
  const Outcome outcome = box.parlor({"check", "all", "--plugin-dir", fixtures});
  EXPECT_EQ(outcome.status, 1);
  EXPECT_THAT(outcome.out, AllOf(HasSubstr("FAIL all/deep/mine.yaml: broken promise: no two moves"),
                                 HasSubstr("\n> new all/deep/mine.yaml "),
                                 HasSubstr("lost.yaml: the link leads nowhere")));
}

TEST(Check, TakesAGamesNameAndABuildFolder) {
  const Sandbox box;
  const fs::path modules = build_folder() / "examples/modules";
  EXPECT_EQ(box.parlor({"check", "kalah", "--plugin-dir", modules, "--games", "1"}).status, 0);
  for (const char* file : {"connect-four.so", "connect-four-small.yaml"})
    box.write("build" / fs::path(file), host::read_bytes(modules / file, 1 << 30));
  EXPECT_THAT(
      box.parlor({"check", "build", "--games", "1"}).out,
      testing::ContainsRegex("^ok build/connect-four-small.yaml\nok build/connect-four.so"));
}

TEST(Check, PassesEveryGameThatShips) {
  for (const fs::path& module : host::entries_of(build_folder() / "lib/parlor/plugins")) {
    if (module.extension() != ".so") continue;
    const Outcome outcome = Sandbox().parlor({"check", module, "--games", "4", "--timeout", "60"});
    EXPECT_EQ(outcome.status, 0) << outcome.out;
  }
}

}  // namespace
}  // namespace parlor::test
