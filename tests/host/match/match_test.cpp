#include "match/match.hpp"

#include <gmock/gmock.h>

#include "support/program.hpp"

namespace parlor::test {
namespace {

using testing::HasSubstr;

Outcome match(const Sandbox& box, std::vector<std::string> more,
              const char* variant = "othello-bomb-6") {
  more.insert(more.begin(), {"match", variant, "--player", "easy", "--player", "random", "--games",
                             "22", "--json"});
  return box.parlor(more);
}

TEST(Statistics, IntervalsAndEloMatchTextbookFigures) {
  const host::Estimate share = host::proportion(81, 263);  // Newcombe 1998, the score method
  EXPECT_NEAR(share.low, 0.2553, 1e-4);
  EXPECT_NEAR(share.high, 0.3662, 1e-4);
  EXPECT_NEAR(host::elo_of({0.75, 0.5, 1}).value, 190.8, 0.1);

  host::Sums decisive;
  host::Sums drawish;
  for (int game = 0; game < 100; ++game) {
    decisive.add(2 * (game % 2));
    drawish.add(game < 80 ? 1 : 2 * (game % 2));
  }
  EXPECT_NEAR(decisive.share(2).low, host::proportion(50, 100).low, 1e-9);
  EXPECT_GT(drawish.share(2).low, decisive.share(2).low + 0.04);
}

TEST(NumberSet, MergesRangesAndNamesTheGaps) {
  host::NumberSet set;
  for (const int number : {5, 1, 3, 2, 8, 3}) set.add(number);
  EXPECT_THAT(set.gaps(0, 8),
              testing::ElementsAre(std::pair(0, 0), std::pair(4, 4), std::pair(6, 7)));
}

TEST(Match, CountsByTeamWithAPlayerForEachTeamOrSeat) {
  for (const int players : {2, 4}) {
    const Sandbox box;
    std::string line = "parlor match ludo-teams --set tokens=1 --out games.jsonl";
    for (int player = 0; player < players; ++player) line += " --player random";
    EXPECT_EQ(box.shell(line + " --games 5").status, 0);
    const std::string summary = box.shell(line + " --games 9").out;
    EXPECT_THAT(summary,
                testing::ContainsRegex("Wins by team: red-blue [1-8], green-yellow [1-8]"));
    EXPECT_THAT(summary, testing::ContainsRegex("random +[1-8] +0 +[1-8] "));
    EXPECT_EQ(box.parlor({"report", "games.jsonl"}).out, summary);
  }
}

TEST(Match, TellsHowOftenAPuzzleIsSolved) {
  const Sandbox box;
  const std::string summary =
      box.parlor({"match", "peg-solitaire", "--plugin-dir", build_folder() / "examples/modules",
                  "--position", "d2 d3", "--player", "medium", "--games", "3", "--out",
                  "games.jsonl"})
          .out;
  EXPECT_THAT(summary, testing::ContainsRegex("medium +3 +0 +31.0 +100.0%"));
  EXPECT_EQ(box.parlor({"report", "games.jsonl"}).out, summary);
}

TEST(Match, DependsOnTheSeedAndNotOnTheThreads) {
  const Sandbox box;
  EXPECT_EQ(match(box, {"--threads", "1"}).out, match(box, {"--threads", "5"}).out);
  EXPECT_NE(match(box, {}).out, match(box, {"--seed", "1"}).out);
}

TEST(Match, RotatesTheSeatsAndThePlayersSetTheirNumber) {
  const Sandbox box;
  match(box, {"--player", "random", "--out", "games.jsonl", "--threads", "1"}, "ludo-quick");
  EXPECT_THAT(
      box.read("games.jsonl"),
      testing::ContainsRegex(
          R"("game":1,[^{]*"seated":\["red","green","blue"\].*"game":2,[^{]*"seated":\["green","blue","red"\])"));
}

TEST(Match, GoesOnFromAFileWhoseLastLineWasCutOff) {
  const Sandbox box;
  const std::string whole = match(box, {"--out", "games.jsonl", "--threads", "1"}).out;
  const std::string lines = box.read("games.jsonl");
  box.write("games.jsonl", lines.substr(0, lines.find("\"game\":9,") + 20));
  const Outcome report = box.parlor({"report", "games.jsonl"});
  EXPECT_THAT(report.out, HasSubstr("games 9 to 22"));
  EXPECT_THAT(report.err, HasSubstr("cut off"));
  EXPECT_EQ(match(box, {"--out", "games.jsonl", "--threads", "1"}).out, whole);
  EXPECT_EQ(box.read("games.jsonl"), lines);
}

TEST(Match, LeavesAFileOfSomethingElseAlone) {
  const Sandbox box;
  match(box, {"--out", "games.jsonl"});
  box.write("notes.txt", "my notes");
  for (const char* file : {"games.jsonl", "notes.txt"}) {
    const std::string before = box.read(file);
    EXPECT_EQ(match(box, {"--out", file, "--seed", "1"}).status, 2);
    EXPECT_EQ(box.read(file), before);
  }
}

TEST(Shards, MergeToExactlyTheWholeMatchAndCountNoneTwice) {
  const Sandbox box;
  for (const std::string shard : {"1", "2", "3"})
    match(box, {"--shard", shard + "/3", "--out", shard});
  EXPECT_EQ(box.parlor({"report", "3", "1", "2", "1", "--json"}).out, match(box, {}).out);
  EXPECT_THAT(box.parlor({"report", "1", "3"}).out, HasSubstr("games 8 to 14"));

  match(box, {"--shard", "2/3", "--out", "other", "--set", "bombs=1"});
  const Outcome mixed = box.parlor({"report", "1", "other"});
  EXPECT_EQ(mixed.status, 2);
  EXPECT_THAT(mixed.err,
              HasSubstr("other:1: this game is of a different match, with another set of options"));
}

TEST(Match, AWrongCallIsRefusedWithWhatWouldWork) {
  const Sandbox box;
  EXPECT_THAT(box.parlor({"match", "chess", "--player", "easy"}).err,
              HasSubstr("give --player 2 times"));
  EXPECT_THAT(match(box, {"--shard", "0/2"}).err, HasSubstr("from 1 to 2"));
}

TEST(Reports, NeverTakeThePlaceOfAnInput) {
  const Sandbox box;
  for (const std::string shard : {"1", "2"}) match(box, {"--shard", shard + "/2", "--out", shard});
  box.write("a.golden", "> quit\n=\n");
  box.write("pom.xml", "<project/>");
  box.write("index.html", "<!DOCTYPE html><html></html>");
  const auto all = [&] {
    return box.read("1") + box.read("a.golden") + box.read("pom.xml") + box.read("index.html");
  };
  const std::string before = all();
  for (const char* call :
       {"report --html 1 2", "report --html index.html 1", "balance chess --html index.html",
        "test --junit a.golden", "test --junit pom.xml"})
    EXPECT_THAT(box.shell(cat("parlor ", call)).err, HasSubstr("was left alone")) << call;
  EXPECT_EQ(all(), before);
  for (int time = 0; time < 2; ++time)
    EXPECT_EQ(box.parlor({"test", "--junit", "report.xml"}).status, 0);
  for (int time = 0; time < 2; ++time)
    EXPECT_EQ(box.parlor({"report", "--html", "page", "1", "2"}).status, 0);
  EXPECT_THAT(box.parlor({"report", "--html", "/dev/stderr", "1", "2"}).err, HasSubstr("<svg"));
}

TEST(Match, ARepeatedGameIsNoNewEvidence) {
  const Sandbox box;
  const std::string call =
      "parlor match reversi --set size=6 --player heuristic --player search:depth=1 --games 200";
  EXPECT_THAT(box.shell(call + " --json").out, testing::ContainsRegex("\"distinct\": (19.|200),"));
  const std::string out =
      box.shell("parlor match reversi --player heuristic --player heuristic --opening 0").out;
  EXPECT_THAT(out,
              testing::AllOf(HasSubstr("Only 1 of the games"), HasSubstr("50.0% (5.5 to 94.5)")));
}

TEST(Variety, IsExactForFewGamesAndCloseForMany) {
  host::Variety variety;
  for (int game = 0; game < 400; ++game) variety.add(mix(game % 4));
  EXPECT_EQ(variety.distinct(), 4);
  EXPECT_EQ(variety.repeats(), 100);
  for (int game = 0; game < 100'000; ++game) variety.add(mix(1000 + (game / 2)));
  EXPECT_NEAR(variety.distinct(), 50'000, 3000);
}

TEST(Match, GoesOnAsLongAsItsOwnGamesPlayAlike) {
  Sandbox box;
  box.environment["PARLOR_PLUGIN_PATH"] = build_folder() / "tests/fixtures";
  const std::string call =
      "parlor match faulty --player random --player random --out a.jsonl --games ";
  box.shell(call + "4");
  box.environment["PARLOR_LATER"] = "yes";
  EXPECT_THAT(box.shell(call + "8").out, HasSubstr("8 games"));
  EXPECT_THAT(box.parlor({"report", "a.jsonl"}).out, HasSubstr("8 games"));

  box.environment["PARLOR_CHANGE"] = "other-rule";
  const Outcome changed = box.shell(call + "8");
  EXPECT_EQ(changed.out, "");
  EXPECT_THAT(changed.err, HasSubstr("a.jsonl:1: this game was played by other rules"));
  box.shell("parlor match faulty --player random --player random --out b.jsonl");
  EXPECT_THAT(box.parlor({"report", "a.jsonl", "b.jsonl"}).err,
              HasSubstr("another version of the rules"));
}

TEST(Match, GoesOnFromTheFileOfTheFirstRelease) {
  const Sandbox box;
  fs::copy(source_folder() / "tests/released/match-1.jsonl", box.path());
  EXPECT_EQ(
      box.shell(
             "parlor match reversi-4 --player easy --player random --games 6 --out match-1.jsonl")
          .status,
      0);
  EXPECT_THAT(box.parlor({"report", "match-1.jsonl"}).out, HasSubstr("6 games"));
}

}  // namespace
}  // namespace parlor::test
