// What an author of engines tests with: books, clocks, resigning, the SPRT and round robins.
#include <gmock/gmock.h>

#include "match/match.hpp"
#include "match/ratings.hpp"
#include "support/program.hpp"

namespace parlor::test {
namespace {

using host::Milliseconds;
using host::Sprt;
using testing::ContainsRegex;
using testing::HasSubstr;

TEST(SequentialTest, IsNearTheNormalApproximationOverManyPairs) {
  // The mean of these pairs is 0.51 and their variance 0.0624. Zero Elo is 0.5, and five are
  // 0.507195.
  const double approximation = 10'000 * 0.007195 * ((2 * 0.51) - 1.007195) / (2 * 0.0624);
  EXPECT_NEAR(Sprt({0, 5}).log_ratio({550, 2450, 3750, 2550, 700}), approximation, 0.1);
}

TEST(SequentialTest, IsWrongAboutOneTimeInTwenty) {
  const Sprt test{0, 60};
  Random random(1);
  for (const double elo : {test.low, test.high}) {
    // Two games in five are drawn.
    const auto wins =
        static_cast<std::uint32_t>(10'000 * ((1 / (1 + std::pow(10, -elo / 400))) - 0.2));
    const auto half_points = [&] {
      const std::uint32_t drawn = random.below(10'000);
      return drawn < wins ? 2 : drawn < wins + 4000 ? 1 : 0;
    };
    int wrong = 0;
    for (int match = 0; match < 400; ++match) {
      host::Pairs pairs{};
      Sprt::Verdict verdict = Sprt::Verdict::open;
      for (; verdict == Sprt::Verdict::open; verdict = Sprt::verdict(test.log_ratio(pairs)))
        ++pairs.at(half_points() + half_points());
      wrong += (verdict == Sprt::Verdict::higher) == (elo == test.low) ? 1 : 0;
    }
    EXPECT_THAT(wrong, testing::AllOf(testing::Ge(7), testing::Le(33))) << elo;
  }
}

TEST(SequentialTest, StopsAMatchAtTheSameGameOnTheThreads) {
  const Sandbox box;
  const std::string line = "parlor match reversi --set size=6 --sprt 0,100 --player ";
  const std::string alone =
      box.shell(line + "easy --player random --threads 1 --out games.jsonl").out;
  EXPECT_THAT(alone, HasSubstr("The test accepts H1: easy is nearer to +100 Elo than to 0"));
  EXPECT_EQ(box.shell(line + "easy --player random --threads 4").out, alone);
  EXPECT_EQ(box.shell(line + "easy --player random --out games.jsonl").out, alone);
  EXPECT_EQ(box.shell("parlor report games.jsonl --sprt 0,100").out, alone);
  box.shell(R"(for shard in 1 2; do
    parlor match reversi --set size=6 --player easy --player random --games 60 --shard $shard/2 --out $shard.jsonl
  done)");
  EXPECT_EQ(box.shell("parlor report 2.jsonl 1.jsonl --sprt 0,100").out, alone);
  EXPECT_THAT(box.shell(line + "random --player easy").out, HasSubstr("accepts H0"));
  EXPECT_THAT(box.shell(line + "easy --player easy --games 2").out, HasSubstr("still open"));
}

TEST(SequentialTest, StaysWithItsResults) {
  const Sandbox box;
  const std::string line =
      "parlor match reversi --set size=6 --player easy --player random --out games.jsonl ";
  const std::string played = box.shell(line + "--sprt 0,100").out;
  const auto reported = box.shell("parlor report games.jsonl --html page.html");
  EXPECT_EQ(reported.out, played);
  EXPECT_EQ(reported.err, "");
  const std::string page = box.shell("cat page.html").out;
  EXPECT_THAT(page, HasSubstr("The test accepts H1"));
  EXPECT_THAT(page, testing::Not(HasSubstr("Missing")));

  const std::string narrower = box.shell(line + "--sprt 0,50").out;
  EXPECT_THAT(narrower, HasSubstr("nearer to +50 Elo"));
  EXPECT_EQ(box.shell("tac games.jsonl >turned.jsonl; parlor report turned.jsonl").out, narrower);
  EXPECT_THAT(
      box.shell(R"(sed -i 's/"elo0":0/"elo0":700/' games.jsonl; parlor report games.jsonl)").err,
      HasSubstr("games.jsonl:1: its players, seats, ranks and numbers do not fit"));
}

TEST(Book, GivesEachPairOfGamesOneOfItsPositions) {
  const Sandbox box;
  box.write(
      "book.epd",
      "\xEF\xBB\xBF"
      "7k/8/6K1/8/8/8/8/R7 w - - bm Ra8; id \"one\";\r\n\r\n6k1/8/6K1/8/8/8/8/1Q6 w - - 0 1\r\n");
  const std::string line =
      "parlor match chess --player search:depth=2 --player medium --book book.epd --out "
      "games.jsonl --games ";
  EXPECT_THAT(box.shell(line + "2").out, HasSubstr("white 2, black 0. A game took 1.0 moves"));
  EXPECT_EQ(box.shell(line + "4").status, 0);
  EXPECT_EQ(box.shell("grep -o '\"moves\":\"[^\"]*' games.jsonl | cut -c10- | sort | xargs").out,
            "a1a8 a1a8 b1b8 b1b8\n");
  box.write("book.epd", "7k/8/6K1/8/8/8/8/R7 w - -\n");
  EXPECT_THAT(box.shell(line + "6").err, HasSubstr("with another book"));
  box.write("book.epd", "7k/8/6K1/8/8/8/8/R7 w - -\n7k/8/6K1/8/8/8/R7 w - - id x;\n");
  EXPECT_THAT(box.shell(line + "6").err, HasSubstr("book.epd:2: "));
}

TEST(Book, OfGamesComesOutAgainInAnExport) {
  const Sandbox box;
  box.write("book.pgn", "[Event \"a\"]\n\n1. f3 e5 2. g4 Qh4# 0-1\n");
  const std::string line =
      "parlor match chess --player medium --player easy:nodes=50 --games 2 --book book.pgn ";
  EXPECT_THAT(box.shell(line).err, HasSubstr("book.pgn: game 1: it is played to its end"));
  EXPECT_EQ(box.shell(line + "--book-moves 3 --export out.pgn --threads 1").status, 0);
  EXPECT_THAT(box.read("out.pgn"), ContainsRegex("White \"medium\".*1\\. f3 e5 2\\. g4 .*Round "
                                                 "\"2\".*Black \"medium\".*2\\. g4 Qh4# 0-1"));
  EXPECT_THAT(box.shell(line + "--book-moves 3 --export out.txt").err, HasSubstr("ends in .pgn"));
  EXPECT_THAT(box.shell(line + "--book-moves 3 --export a.pgn --out ./a.pgn").err,
              HasSubstr("a file each"));
  box.write("book.epd", "7k/8/6K1/8/8/8/8/R7 w - -");
  EXPECT_THAT(
      box.shell("parlor match chess --player easy --player easy --book book.epd --book-moves 3")
          .err,
      HasSubstr("it holds positions"));
}

TEST(GameClock, ChargesEachSeatAndAddsTheIncrement) {
  const host::TimeControl control = host::TimeControl::parse("0.5+2");
  EXPECT_EQ(control.text(), "30+2");
  EXPECT_EQ(host::TimeControl::parse("10s+0.1").text(), "10+0.1");
  for (const char* wrong : {"", "0", "5+", "+3", "5+3+1", "-1", "nan", "1e3", "5:00", "9999"})
    EXPECT_THROW(host::TimeControl::parse(wrong), host::Error) << wrong;
  host::GameClock clock(control, 2);
  const host::Clock::time_point start;
  clock.start(1, start);
  EXPECT_TRUE(clock.stop(start + Milliseconds(29'000)));
  clock.add_increment(1);
  EXPECT_EQ(clock.left(1), Milliseconds(3000));
  EXPECT_EQ(clock.left(0), Milliseconds(30'000));
  clock.start(1, start);
  EXPECT_FALSE(clock.stop(start + Milliseconds(3001)));
}

TEST(GameClock, IsToldToAnEngineWhichLosesIfItOversleeps) {
  const Sandbox box;
  box.write("sleeper.sh", R"(while read -r line; do
  case $line in
    uci) echo uciok ;;
    isready) echo readyok ;;
    go*) echo "$line" >>heard; sleep 0.4; echo bestmove e2e4 ;;
  esac
done
)");
  const std::string line =
      "parlor match chess --player 'uci:bash sleeper.sh' --player random --opening 0 --games 1 "
      "--clock 0.2s+0.05 --out games.jsonl";
  const Outcome outcome = box.shell(line);
  EXPECT_EQ(outcome.status, 0);
  EXPECT_THAT(outcome.out, HasSubstr("white has run out of time (1)"));
  EXPECT_EQ(box.read("heard"), "go wtime 200 winc 50 btime 200 binc 50\n");
  EXPECT_EQ(box.shell(line).out, outcome.out);
}

TEST(Resigning, NeedsBothPlayersToAgreeForSomeMoves) {
  host::Resignation rule("500,2");
  for (const auto& [side, value] : std::vector<std::pair<int, std::optional<int>>>{
           {0, 600}, {1, -600}, {0, 600}, {1, std::nullopt}, {0, 900}, {1, -500}, {0, 700}})
    EXPECT_EQ(rule.hear(side, value), std::nullopt);
  EXPECT_EQ(rule.hear(1, -501), 1);

  const Sandbox box;
  const std::string line =
      "parlor match chess --position 'r3k3/8/8/8/8/8/QQ6/4K2R w - - 0 1' --opening 0 --games 1 "
      "--resign 500,1 --player search:depth=1 --player ";
  EXPECT_THAT(box.shell(line + "search:depth=1").out, HasSubstr("black resigns (1)"));
  EXPECT_THAT(box.shell(line + "random").out, testing::Not(HasSubstr("resigns")));
}

TEST(Results, RefuseAScoreThatIsNoWholeNumber) {
  const Sandbox box;
  box.shell("parlor match reversi-4 --player random --player random --games 1 --out a.jsonl");
  for (const std::string score : {"1e63", "2.5", "99999999999"}) {
    box.shell("sed 's/\"scores\":\\[[0-9]*/\"scores\":[" + score + "/' a.jsonl >b.jsonl");
    EXPECT_THAT(box.parlor({"report", "b.jsonl"}).err,
                HasSubstr("b.jsonl:1: a score is a whole number"));
  }
}

TEST(RoundRobin, RatingsExplainTheResults) {
  // The odds of 3, 3 and 9 to one fit ratings that are 191 apart.
  std::vector<host::Tally> tallies;
  for (const auto& [first, second, wins] : {std::tuple(0, 1, 7500), {1, 2, 7500}, {0, 2, 9000}}) {
    host::Tally& tally = tallies.emplace_back(host::MatchHeading{.players = {"a", "b"},
                                                                 .seats = {"x", "o"},
                                                                 .field = {"a", "b", "c"},
                                                                 .pairing = {first, second}});
    for (int game = 0; game < 10'000; ++game) {
      tally.players[0].half_points.add(game < wins ? 2 : 0);
      tally.players[1].half_points.add(game < wins ? 0 : 2);
    }
  }
  const std::vector<host::Estimate> ratings = host::ratings_of(tallies);
  EXPECT_NEAR(ratings[0].value, 190.8, 0.2);
  EXPECT_NEAR(ratings[1].value, 0, 0.2);
  // 1.96 standard errors of 20,000 games at 75%.
  EXPECT_NEAR(ratings[1].high, 5.56, 0.1);
}

TEST(RoundRobin, IsShardedResumedAndReportedAsAMatchIs) {
  const Sandbox box;
  const std::string line =
      "parlor match reversi --set size=6 --player random --player medium:nodes=3000 --player easy "
      "--games ";
  const std::string whole = box.shell(line + "12").out;
  EXPECT_THAT(whole, ContainsRegex("round robin of 36 games.*1 +medium.*2 +easy.*3 +random"));
  box.shell(line + "12 --shard 1/2 --out a.jsonl");
  EXPECT_THAT(box.shell("parlor report a.jsonl").out, HasSubstr("18 of 36 games are missing"));
  box.shell(line + "12 --shard 2/2 --out b.jsonl");
  EXPECT_EQ(box.shell("parlor report b.jsonl a.jsonl").out, whole);
  EXPECT_EQ(box.shell(line + "12 --out a.jsonl").out, whole);
  EXPECT_THAT(box.shell(line + "12 --sprt 0,5").err, HasSubstr("compares two players"));
}

}  // namespace
}  // namespace parlor::test
