// What a variant's rules say of themselves since ABI 1.1, and moves with marks in them, as the
// commands pass them on. The game is tests/fixtures/pocket.cpp.
#include <gmock/gmock.h>

#include <nlohmann/json.hpp>
#include <set>

#include "base/json.hpp"
#include "base/text.hpp"
#include "support/pipe.hpp"
#include "support/program.hpp"

namespace parlor::test {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

struct Pocket : testing::Test {
  Pocket() { box.environment["PARLOR_PLUGIN_PATH"] = fixtures; }

  // It moves at random, since the fixture is too slow to search.
  static std::string engine(std::string_view variant) {
    return cat("uci:\"", program().string(), "\" engine ", variant, " --player random,depth=1");
  }

  std::string start_of(std::uint64_t seed) {
    pipe.ok(cat("new pocket dealt=true seed=", seed));
    return pipe.ok("position");
  }

  // The variants `dealt`, `tiles`, which engines call `rounds`, and `dealt-tiles`.
  void add_variants() {
    box.write("v/dealt.yaml", "game: pocket\nrules: {dealt: true}");
    box.write("v/tiles.yaml", "game: pocket\nrules: {look: tile, called: rounds, duck: true}");
    box.write("v/dealt-tiles.yaml", "extends: dealt\nrules: {look: tile}");
    box.environment["PARLOR_CONFIG_PATH"] = box.path() / "v";
  }

  const std::string fixtures = build_folder() / "tests/fixtures";
  Sandbox box;
  Pipe pipe;
};

TEST_F(Pocket, AViewHasLinesFacingAndInkOnlyWhereTheyAreGiven) {
  pipe.ok("new pocket position=\"Q..........p[] w\"");
  const host::Json wedges = host::parse_json(pipe.ok("view"));
  EXPECT_FALSE(wedges.contains("lines"));
  EXPECT_EQ(wedges["tokens"][0].dump(),
            R"({"site":"a1","seat":0,"look":"wedge","count":1,"glyph":"と","letter":"+P",)"
            R"("label":"tokin","ink":"#c01818"})");
  EXPECT_EQ(wedges["tokens"][1].dump(),
            R"({"site":"c4","seat":1,"look":"wedge","count":1,"glyph":"歩","letter":"p",)"
            R"("label":"pawn","facing":180})");
  pipe.ok("new pocket look=tile");
  const host::Json tiles = host::parse_json(pipe.ok("view"));
  EXPECT_EQ(tiles["tokens"][0]["look"], "tile");
  EXPECT_EQ(tiles["lines"][0].dump(), R"({"x1":0.5,"y1":0.5,"x2":0.5,"y2":3.5})");
}

TEST_F(Pocket, TheTextBoardCountsWhatIsHeld) {
  pipe.ok("new pocket position=\"Q..........p[PP+P~] w\"");
  EXPECT_THAT(pipe.ok("board"),
              AllOf(HasSubstr("1 +P  .  .\n"), testing::EndsWith("White's hand: P*2 +P")));
}

TEST_F(Pocket, AVariantsOwnHelpTakesThePlaceOfTheGames) {
  EXPECT_THAT(box.parlor({"describe", "pocket"}).out,
              AllOf(HasSubstr("Take all pawns."), HasSubstr("Two points.")));
  const auto is_own = AllOf(HasSubstr("Mind the duck."), HasSubstr("A comma, and"),
                            Not(HasSubstr("Take all")), Not(HasSubstr("Two points")));
  EXPECT_THAT(box.parlor({"describe", "pocket", "--set", "duck=true"}).out, is_own);
  EXPECT_THAT(box.parlor({"describe", "pocket", "--set", "duck=true", "--json"}).out, is_own);
  EXPECT_THAT(box.parlor({"play", "pocket", "--set", "duck=true"}, "rules\n").out, is_own);
}

TEST_F(Pocket, ARuleLearnsHowLongAgoAPositionFirstCame) {
  // Once round by steps, which takes four moves, and once by passes, which takes two.
  pipe.ok("new pocket");
  pipe.ok("play a1a2 c4c3 a2a1 c3c4 a1a1");
  EXPECT_EQ(pipe.ok("status"), "turn black");
  pipe.ok("play a1a1");
  EXPECT_EQ(pipe.ok("status"), "over draw (a circle)");
  EXPECT_EQ(pipe.ok("score"), "white 6 black 0");
  pipe.ok("undo 6");
  pipe.ok("play a1a1 a1a1 a1a1 a1a1");
  EXPECT_EQ(pipe.ok("score"), "white 4 black 0");
}

TEST_F(Pocket, MarksInMovesAndPositionsSurviveARecordAGoldenFileAndUci) {
  const std::string start = "*.....P....p[+P~p] w";
  const std::string moves = "a3a4+,a4a3 P@b2,b2a1 +P@c1,c1b1 a1a1";
  const std::string end = ".*Q.p....Q.p[] w";
  const Outcome played =
      box.parlor({"pipe", "pocket", "--set", "duck=true", "--position", start, "--strict"},
                 cat("play ", moves, "\nsave game.json\nload game.json\nhistory\nposition\n"));
  EXPECT_THAT(played.out, AllOf(HasSubstr("= " + moves), HasSubstr("= " + end)));

  box.write("game.golden", box.parlor({"record", "--from", "game.json"}).out);
  EXPECT_THAT(box.read("game.golden"), AllOf(HasSubstr("> play +P@c1,c1b1"), HasSubstr(end)));
  EXPECT_EQ(box.parlor({"test", "game.golden", "--plugin-dir", fixtures}).status, 0);

  EXPECT_THAT(box.parlor({"engine", "pocket", "--set", "duck=true"},
                         cat("position fen ", start, " moves ", moves,
                             "\ngo depth 1 searchmoves c1c2,c2c1\n"))
                  .out,
              testing::EndsWith("bestmove c1c2,c2c1\n"));
}

TEST_F(Pocket, ADealtStartSurvivesUndoARecordAndTheTools) {
  const std::string other = start_of(6);
  const std::string start = start_of(5);
  EXPECT_NE(start, other);
  pipe.ok("go random");
  pipe.ok("save " + (box.path() / "game.json").string());
  start_of(6);
  pipe.ok("load " + (box.path() / "game.json").string());
  pipe.ok("undo");
  EXPECT_EQ(pipe.ok("position"), start);

  box.write("played.golden", box.parlor({"record", "--from", "game.json"}).out);
  EXPECT_THAT(box.read("played.golden"), HasSubstr(start));
  EXPECT_EQ(box.parlor({"test", "played.golden", "--plugin-dir", fixtures}).status, 0);
  EXPECT_THAT(box.parlor({"record", "pocket", "--set", "dealt=true", "--seed", "5"}).out,
              HasSubstr(start));
  EXPECT_EQ(box.parlor({"diff", "pocket", "--set-a", "dealt=true", "--set-b", "dealt=true",
                        "--games", "2"})
                .status,
            0);
  EXPECT_EQ(box.parlor({"diff", "pocket", "--set-b", "dealt=true", "--games", "2"}).status, 1);
  EXPECT_EQ(pipe.ask("check").front(), '=');
}

TEST_F(Pocket, AMatchPlaysEachPairOfGamesFromOneStart) {
  box.parlor({"match", "pocket", "--set", "dealt=true", "--player", "random", "--player", "easy",
              "--games", "6", "--threads", "1", "--out", "games.jsonl"});
  std::vector<std::string> starts;
  const std::string file = box.read("games.jsonl");
  for (const std::string_view line : host::lines_of(file))
    starts.push_back(start_of(std::stoull(host::parse_json(line)["seed"].get<std::string>())));
  ASSERT_EQ(starts.size(), 6);
  for (const int pair : {0, 2, 4}) EXPECT_EQ(starts[pair], starts[pair + 1]);
  EXPECT_EQ(std::set(starts.begin(), starts.end()).size(), 3);
}

TEST_F(Pocket, AnEngineIsSetAsTheDialectSaysAndIsSentADealtStart) {
  add_variants();
  const auto dialogue = [&](const char* variant, const std::string& options = "") {
    const Outcome outcome =
        box.parlor({"match", variant, "--player", engine("pocket") + options, "--player", "random",
                    "--games", "2", "--threads", "1", "--log-level", "debug"});
    EXPECT_EQ(outcome.status, 0) << outcome.err;
    return outcome.err;
  };
  EXPECT_THAT(dialogue("dealt"), AllOf(HasSubstr("setoption name UCI_Dealt value true"),
                                       HasSubstr("position fen"), Not(HasSubstr("startpos"))));
  EXPECT_THAT(dialogue("pocket"), AllOf(Not(HasSubstr("setoption")), HasSubstr("startpos")));
  EXPECT_THAT(dialogue("dealt", ",option.uci_dealt=false"), Not(HasSubstr("Dealt value true")));
  box.write("mine.yaml", "extends: tiles\nrules: {look: wedge}");
  EXPECT_THAT(dialogue("mine.yaml"), HasSubstr("name UCI_Variant value rounds"));
  EXPECT_THAT(dialogue("mine.yaml", ",option.UCI_Variant=tiles"),
              AllOf(HasSubstr("Variant value tiles"), Not(HasSubstr("Variant value rounds"))));
}

TEST_F(Pocket, ChangedOptionsAreTheGamesOwnVariantUnlessTheyNameAnother) {
  add_variants();
  const auto dialogue = [&](const char* setting) {
    return box
        .parlor({"match", "pocket", "--set", setting, "--set", "duck=true", "--player",
                 engine("tiles"), "--player", "random", "--games", "2", "--threads", "1",
                 "--log-level", "debug"})
        .err;
  };
  const auto sets = [](const char* name) { return HasSubstr(cat("UCI_Variant value ", name)); };
  EXPECT_THAT(dialogue("look=tile"), sets("pocket"));
  EXPECT_THAT(dialogue("called=rounds"), AllOf(sets("rounds"), Not(sets("pocket"))));
}

TEST_F(Pocket, AnEngineThatLacksTheVariantOrItsOptionIsRefused) {
  const auto refusal = [&](const char* offer, const char* setting, const char* options = "") {
    box.write("engine.sh", cat("while read -r word _; do case $word in uci) echo ", offer,
                               "; echo uciok;; isready) echo readyok;; go) exit;; esac; done"));
    const Outcome outcome = box.parlor({"match", "pocket", "--set", setting, "--player",
                                        cat("uci:sh engine.sh", options), "--player", "random"});
    EXPECT_EQ(outcome.out, "");
    return outcome.err;
  };
  EXPECT_THAT(refusal("", "dealt=true"), HasSubstr("no option 'UCI_Dealt', which pocket needs"));
  EXPECT_THAT(refusal("", "called=rounds"),
              HasSubstr("no option 'UCI_Variant', so it cannot be set to play rounds"));
  EXPECT_THAT(refusal("option name UCI_Variant type combo default a var a", "called=rounds"),
              HasSubstr("has no variant 'rounds'"));
  // With an empty value it gets as far as the comparison of the rules.
  EXPECT_THAT(refusal("", "called=rounds", ",option.UCI_Variant="),
              HasSubstr("when asked about the rules"));
}

TEST_F(Pocket, AsAnEngineItSelectsAVariantByItsDialect) {
  add_variants();
  const auto talk = [&](const char* variant, const std::string& input) {
    return box.parlor({"engine", variant, "--seed", "5"}, input).out;
  };
  EXPECT_THAT(talk("pocket", "uci\n"),
              AllOf(HasSubstr("var dealt var dealttiles var pocket var rounds var tiles\n"),
                    HasSubstr("option name UCI_Dealt type check default false\n")));
  const std::string rounds = "setoption name UCI_Variant value rounds\n";
  const std::string go = "position startpos\ngo depth 1 searchmoves a1a2,a2a1\n";
  EXPECT_THAT(talk("pocket", rounds + go), HasSubstr("bestmove a1a2,a2a1\n"));
  EXPECT_THAT(
      talk("pocket", cat(rounds, "setoption name UCI_Dealt value true\n", go)),
      AllOf(HasSubstr("no variant 'rounds' with uci_dealt=true"), HasSubstr("bestmove 0000\n")));
  // A board's `startpos` is the usual one, whatever the seed would deal.
  ASSERT_NE(start_of(5), "PP........pp[] w");
  EXPECT_THAT(talk("dealt", "position startpos moves a1a2 c4c3 b1c1 b4a4\ngo depth 1\n"),
              AllOf(Not(HasSubstr("info string")), Not(HasSubstr("0000"))));
  // Rules that refuse the usual start keep their own.
  box.write("v/dealt-duck.yaml", "extends: dealt\nrules: {duck: true}");
  EXPECT_THAT(talk("dealt-duck", "position startpos\ngo depth 1\n"),
              AllOf(HasSubstr("bestmove"), Not(HasSubstr("info string")), Not(HasSubstr("0000"))));
}

TEST_F(Pocket, TheListIsSearchedByNameDescriptionAndGame) {
  add_variants();
  box.write("v/odd.yaml", "game: pocket\ndescription: Émile's own\n");
  box.write("v/tile-huge.yaml", "game: pocket\nrules: {look: huge}\n");
  EXPECT_EQ(box.parlor({"list", "éMILE"}).out, "pocket\n  odd   Émile's own\n");
  EXPECT_EQ(box.parlor({"list", "--names", "dealttiles"}).out, "dealt-tiles\n");
  EXPECT_THAT(box.parlor({"list", "pocket", "tiles"}).out,
              testing::MatchesRegex("pocket\n  dealt-tiles [^\n]*\n  tiles [^\n]*\n"));
  EXPECT_THAT(box.parlor({"list", "huge"}).out, HasSubstr("tile-huge.yaml:2:"));
  box.write("v/heir.yaml", "extends: tile-huge\n");
  EXPECT_THAT(box.parlor({"list", "heir"}).out,
              testing::ContainsRegex("skipped: .*heir.yaml: .*tile-huge.yaml:2:"));
  const Outcome none = box.parlor({"list", "tyles"});
  EXPECT_EQ(none.status, 1);
  EXPECT_THAT(none.err, HasSubstr("no variant matches 'tyles'; did you mean 'tiles'?"));
}

}  // namespace
}  // namespace parlor::test
