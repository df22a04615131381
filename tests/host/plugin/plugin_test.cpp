// One bad module costs only itself, and `parlor check` names what is wrong with it.
#include <gmock/gmock.h>

#include <cmath>
#include <csignal>

#include "base/text.hpp"
#include "parlor/text.hpp"
#include "plugin/from_abi.hpp"
#include "plugin/loader.hpp"
#include "plugin/rules.hpp"
#include "plugin/view_check.hpp"
#include "support/program.hpp"

namespace parlor::test {
namespace {

using testing::AllOf;
using testing::ContainsRegex;
using testing::HasSubstr;

const fs::path fixtures = build_folder() / "tests/fixtures";

TEST(Loader, PassesOverTunedBuildsWherePextIsSlow) {
  const Sandbox box;
  const fs::path module = box.path() / "pocket.so";
  const fs::path tuned = box.path() / "x86-64-v3/pocket.so";
  fs::create_directory(tuned.parent_path());
  for (const fs::path& copy : {module, tuned})
    fs::copy_file(build_folder() / "lib/parlor/plugins/reversi.so", copy);
  if (host::builds_of(module).size() == 1) GTEST_SKIP() << "no tuned build could be chosen here";
  EXPECT_EQ(host::tuned_build(module, false), tuned);
  EXPECT_EQ(host::tuned_build(module, true), module);
  const fs::path without_pext = box.write("x86-64-v2/pocket.so", box.read("pocket.so"));
  EXPECT_EQ(host::tuned_build(module, false), tuned);
  EXPECT_EQ(host::tuned_build(module, true), without_pext);
}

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
        "newer-abi.so: it is built for ABI 2.1", "newer-minor.so: it is built for ABI 1.2",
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
          "^\\? plugin-fault: [^\n]*ABI 2.1[^\n]*\n\n=\n\n=\nsay south.*= 30\n\n\\? unsupported"));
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

TEST(BadModules, ACrashInAMatchOrAGameSaysHowToSeeItAgain) {
  const Sandbox box;
  const std::string game = cat(" faulty --plugin-dir ", host::shell_word(fixtures));
  const std::string err = box.shell(
                                 "parlor match --player random --player random --threads 1 --games "
                                 "999 --set fault=rare-crash" +
                                 game)
                              .err;
  EXPECT_THAT(err, ContainsRegex("faulty.so crashed with SIGABRT\nin game [0-9]+;.*\n  new faulty "
                                 "fault=rare-crash seed=[0-9]+\n  play [12] [12]\n"));
  // So common a fault shows before the first game.
  for (const char* fault : {"crash", "throw"}) {
    EXPECT_THAT(
        box.shell(cat("parlor match --player easy --player easy --set fault=", fault, game)).err,
        ContainsRegex(cat("new faulty fault=", fault, "( seed=0)?\n  play [12] [12]\n")));
  }
  EXPECT_THAT(
      box.shell("parlor play --player human --player human --set fault=crash" + game, "1\n1\n").err,
      ContainsRegex("faulty.so crashed.*saved as .*json"));
}

TEST(Modules, AreNotBlamedForWhatTheyDidNotDo) {
  const Outcome outcome = Sandbox().shell(
      "coproc { exec parlor pipe reversi; }; echo status >&${COPROC[1]}; read -r <&${COPROC[0]}; "
      "kill -ABRT $!; wait $!");
  EXPECT_EQ(outcome.status, 128 + SIGABRT);
  EXPECT_THAT(outcome.err, testing::Not(HasSubstr("reversi.so")));
}

TEST(Modules, MayBeCopiedOverWhileTheyRun) {
  const Sandbox box;
  fs::copy(fixtures / "faulty.so", box.path());
  const Outcome outcome =
      box.shell(cat("coproc parlor pipe faulty --plugin-dir .; exec 3<&${COPROC[0]} "
                    "4>&${COPROC[1]}; echo status >&4; read -r <&3; cp ",
                    host::shell_word(fixtures / "faulty.so"),
                    " .; printf 'play 2\\nstatus\\nquit\\n' >&4; cat <&3"));
  EXPECT_THAT(outcome.out, HasSubstr("= turn even"));
}

TEST(Modules, ALinkedOneFindsWhatLiesBesideItsTarget) {
  const Sandbox box;
  fs::create_symlink(build_folder() / "examples/modules/connect-four.so",
                     box.path() / "connect-four.so");
  EXPECT_EQ(box.parlor({"perft", "connect-four-small", "1", "--plugin-dir", "."}).out, "5\n");
}

TEST(Modules, ATunedBuildCountsOnlyBesideTheModuleThatItWasMadeWith) {
  const Sandbox box;
  box.write("x86-64-v3/faulty.so", host::read_bytes(fixtures / "faulty.so", 1 << 30));
  box.write("faulty.so",
            "this is no library, though it is long enough to have the header of one in it");
  EXPECT_THAT(box.parlor({"check", "faulty.so"}).out, HasSubstr("not a shared library"));
}

}  // namespace
}  // namespace parlor::test
