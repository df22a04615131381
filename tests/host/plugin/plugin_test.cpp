// One bad module costs only itself, and `parlor check` names what is wrong with it.
#include <gmock/gmock.h>

#include <cmath>

#include "parlor/text.hpp"
#include "plugin/from_abi.hpp"
#include "plugin/rules.hpp"
#include "plugin/view_check.hpp"
#include "support/program.hpp"

namespace parlor::test {
namespace {

using testing::AllOf;
using testing::ContainsRegex;
using testing::HasSubstr;

const fs::path fixtures = build_folder() / "tests/fixtures";

TEST(Chance, DrawsInProportionToWeights) {
  const std::array<std::uint32_t, 4> weights{1, 2, 3, 4};
  std::array<double, 4> seen{};
  Random random(7);
  for (int i = 0; i < 100'000; ++i) ++seen[host::draw_weighted(weights, random)];
  double chi_square = 0;
  for (int i = 0; i < 4; ++i)
    chi_square += std::pow(seen[i] - (10'000.0 * weights[i]), 2) / (10'000.0 * weights[i]);
  EXPECT_LT(chi_square, 16.27);  // three degrees of freedom, p = 0.001
}

TEST(BadModules, AreNamedWithTheirCausesAndTheOthersStillWork) {
  const Sandbox box;
  fs::copy(fixtures / "unloadable", box.path() / "bad");
  const std::string good = host::read_bytes(fixtures / "faulty.so", 1 << 30);
  box.write("bad/empty.so", "");
  box.write("bad/text.so",
            "this is no library, though it is long enough to have the header of one in it");
  box.write("bad/truncated.so", good.substr(0, good.size() / 2));
  box.write("bad/renamed.so", good);

  const Outcome listing = box.parlor({"list", "--plugin-dir", "bad"});
  EXPECT_EQ(listing.status, 0);
  for (const char* line :
       {"empty.so: the file is empty", "text.so: it is not a shared library",
        "truncated.so: the file is truncated", "renamed.so: it holds the game 'faulty'",
        "newer-abi.so: it is built for ABI 2.0", "newer-minor.so: it is built for ABI 1.1",
        "tiny-table.so: its table of", "no-table.so: its table lacks `turn`",
        "no-symbol.so: it lacks the symbol parlor_game_entry",
        "undefined symbol: defined_nowhere\n", "load-crash.so: it crashed with SIGABRT",
        "load-hang.so: it timed out", "\nshort-table ", "\nreversi "}) {
    EXPECT_THAT(listing.out, HasSubstr(line));
  }
  EXPECT_THAT(
      box.parlor({"pipe", "--plugin-dir", "bad"},
                 "new newer-abi\nnew short-table\nplay s3\nperft 2\nposition\n")
          .out,
      ContainsRegex(
          "^\\? plugin-fault: [^\n]*ABI 2.0[^\n]*\n\n=\n\n=\nsay south.*= 30\n\n\\? unsupported"));
}

TEST(BadModules, OfTwoWithOneNameTheFirstWinsAndListSaysSo) {
  const Sandbox box;
  box.write("first/faulty.so", host::read_bytes(fixtures / "faulty.so", 1 << 30));
  box.write("second/faulty.so", "");
  EXPECT_THAT(box.parlor({"list", "--plugin-dir", "first", "--plugin-dir", "second"}).out,
              HasSubstr("second/faulty.so is hidden by first/faulty.so"));
  EXPECT_EQ(
      box.parlor({"perft", "faulty", "2", "--plugin-dir", "first", "--plugin-dir", "second"}).out,
      "4\n");
}

TEST(BadModules, CannotCallAFieldSecretWhichTheHostWouldShow) {
  parlor_option field{"pin", "", PARLOR_TYPE_BOOLEAN, 0, 0, 0, nullptr, nullptr, 0};
  const parlor_option record{"lock", "", PARLOR_TYPE_RECORD, 0, 0, 0, nullptr, &field, 1};
  EXPECT_EQ(host::options_from(&record, 1).size(), 1);
  field.flags = PARLOR_OPTION_SECRET;
  EXPECT_THAT([&] { host::options_from(&record, 1); },
              testing::ThrowsMessage<host::Error>(HasSubstr("'lock.pin' has flags")));
}

TEST(BadModules, ACanvasIsCheckedAsAViewIs) {
  EXPECT_EQ(host::flaw_in(Canvas{.tools = {{.id = "pen"}}}), std::nullopt);
  EXPECT_THAT(host::flaw_in(Canvas{.tools = {{.id = "pen", .seat = 0}}}),
              testing::Optional(HasSubstr("the tool 'pen'")));
  Canvas canvas;
  canvas.view.tokens.push_back({.site = "a1"});
  EXPECT_THAT(host::flaw_in(canvas), testing::Optional(HasSubstr("unknown site 'a1'")));
}

TEST(BadModules, TheWorkingDirectoryIsNeverSearched) {
  Sandbox box;
  box.write("faulty.so", host::read_bytes(fixtures / "faulty.so", 1 << 30));
  box.environment["PARLOR_PLUGIN_PATH"] = ":";
  EXPECT_THAT(box.parlor({"perft", "faulty", "1"}).err, HasSubstr("there is no variant"));
}

Outcome play(const std::string& fault) {
  return Sandbox().parlor({"pipe", "faulty", "--plugin-dir", fixtures, "--set", "fault=" + fault},
                          "play 1 1\nhistory\n");
}

TEST(BadModules, AnExceptionIsAFaultThatChangesNothing) {
  EXPECT_EQ(play("throw").out,
            "? plugin-fault: faulty: `play` failed: out of cheese (move 2 of 2)\n\n=\n\n");
}

TEST(BadModules, ACrashInMidGameIsNamed) {
  const Outcome outcome = play("crash");
  EXPECT_NE(outcome.status, 0);
  EXPECT_THAT(outcome.err, HasSubstr("faulty.so crashed with SIGABRT"));
  EXPECT_THAT(outcome.out, testing::StartsWith("? plugin-fault: "));
}

TEST(BadModules, AStrayPrintfGoesToStderr) {
  const Outcome outcome = play("printf");
  EXPECT_EQ(outcome.out, play("none").out);
  EXPECT_THAT(outcome.err, HasSubstr("stray words"));
}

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

TEST(Check, ItsTranscriptReproducesTheFault) {
  for (const auto& [fault, shown] :
       {std::pair{"crash", "crashed with SIGABRT"}, {"no-move", "1 passed"}}) {
    Sandbox box;
    const std::string out = check(box, fault, "--timeout=60").out;
    box.write("fault.golden", out.substr(out.find("\n# To see it again")));
    EXPECT_THAT(box.parlor({"test", "fault.golden", "--plugin-dir", fixtures}).out,
                HasSubstr(shown));
    box.environment["PARLOR_FAULT"] = "none";
    EXPECT_THAT(box.parlor({"test", "fault.golden", "--plugin-dir", fixtures}).out,
                testing::Not(HasSubstr(shown)));
  }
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
