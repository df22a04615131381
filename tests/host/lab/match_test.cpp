#include "lab/match.hpp"

#include <gmock/gmock.h>

#include "lab/balance.hpp"
#include "players/player.hpp"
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
  EXPECT_THAT(match(box, {"--player", "easy"}).err, HasSubstr("give --player 2 times, not 3"));
  EXPECT_THAT(match(box, {"--shard", "0/2"}).err, HasSubstr("from 1 to 2"));
}

TEST(Balance, SeesAKnownAdvantageAndKeepsNamesAsText) {
  const Sandbox box;
  // White has no queen and no rooks.
  box.write("<b>.yaml", "game: chess\nrules: {board: rnqknr/pppppp/6/6/PPPPPP/1N1KN1}");
  const Outcome outcome = box.parlor({"balance", "<b>.yaml", "--games", "20", "--sweep",
                                      "double_step=true,false", "--html", "page.html"});
  EXPECT_THAT(outcome.out, HasSubstr("It strongly favours black"));
  const std::string page = box.read("page.html");
  EXPECT_THAT(page, testing::AllOf(HasSubstr("&lt;b&gt;"), HasSubstr("<svg"),
                                   HasSubstr("double_step=false")));
  for (const char* banned : {"<b>", "<script", "http"})
    EXPECT_THAT(page, testing::Not(HasSubstr(banned)));
}

TEST(Balance, ASweepRanksOnlyWhatItsGamesTellApart) {
  const Outcome outcome =
      Sandbox().parlor({"balance", "reversi", "--games", "40", "--player", "random", "--stronger",
                        "easy", "--sweep", "size=4,8,6,8"});
  EXPECT_THAT(outcome.out, HasSubstr("shortest with size=4, and longest with size=8 or size=8."));
}

TEST(Balance, TheStrongerBotFollowsThePlayer) {
  for (const auto& [player, stronger] : {std::pair{"hard", "hard:nodes=6000000"},
                                         {"medium:mb=8,nodes=100", "medium:mb=8,nodes=800"},
                                         {"search:depth=3", "search:depth=5"},
                                         {"mcts:leaf=playout", "mcts:leaf=playout,sims=80000"},
                                         {"uci:engine --depth=3", "uci:engine --depth=3,ms=800"},
                                         {"random", "medium"}}) {
    EXPECT_EQ(host::stronger_than(player), stronger);
  }
}

TEST(Balance, TellsOfItsRandomOpeningAndCanDoWithout) {
  const Sandbox box;
  std::vector<std::string> mate_in_one{"balance", "chess",      "--games",
                                       "8",       "--position", "6k1/5ppp/8/8/8/8/8/R3K3 w"};
  EXPECT_THAT(box.parlor(mate_in_one).out, HasSubstr("(--opening)"));
  mate_in_one.insert(mate_in_one.end(), {"--opening", "0"});
  EXPECT_THAT(box.parlor(mate_in_one).out,
              testing::AllOf(HasSubstr("white 100.0%"), testing::Not(HasSubstr("--opening"))));
}

TEST(Balance, SeldomFindsAFavouriteAmongFourEqualSeats) {
  constexpr int reports = 2000;
  Random random(1);
  int suspicions = 0;
  int verdicts = 0;
  for (int report = 0; report < reports; ++report) {
    const host::Tally none({.players = {"a", "b", "c", "d"},
                            .seats = {"a", "b", "c", "d"},
                            .first_seats = {0, 1, 2, 3}});
    host::Balance balance{"", none, none};
    host::GameResult game;
    game.result.ranks = {1, 2, 3, 4};
    for (; game.number < 50; ++game.number) {
      random.shuffle(game.result.ranks);
      balance.even.add(game);
    }
    const std::string finding = balance.findings().front();
    suspicions += finding.find("favour") != std::string::npos ? 1 : 0;
    verdicts += finding.find("favours") != std::string::npos ? 1 : 0;
  }
  EXPECT_NEAR(suspicions, 0.05 * reports, 0.02 * reports);
  EXPECT_LT(verdicts, reports / 100);
}

TEST(Reports, NeverTakeThePlaceOfAnInput) {
  const Sandbox box;
  for (const std::string shard : {"1", "2"}) match(box, {"--shard", shard + "/2", "--out", shard});
  box.write("a.golden", "> quit\n=\n");
  const std::string before = box.read("1") + box.read("a.golden");
  EXPECT_THAT(box.parlor({"report", "--html", "1", "2"}).err, HasSubstr("would replace '1'"));
  EXPECT_THAT(box.parlor({"test", "--junit", "a.golden"}).err, HasSubstr("ends in .xml"));
  EXPECT_EQ(box.read("1") + box.read("a.golden"), before);
  for (int time = 0; time < 2; ++time)
    EXPECT_EQ(box.parlor({"report", "--html", "page", "1", "2"}).status, 0);
  EXPECT_THAT(box.parlor({"report", "--html", "/dev/stderr", "1", "2"}).err, HasSubstr("<svg"));
}

}  // namespace
}  // namespace parlor::test
