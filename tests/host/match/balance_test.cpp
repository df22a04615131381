// What `balance` says, and how seldom that is luck.
#include <gmock/gmock.h>

#include "players/player.hpp"
#include "report/findings.hpp"
#include "support/program.hpp"

namespace parlor::test {
namespace {

using testing::HasSubstr;

TEST(Balance, SeesAKnownAdvantageAndKeepsNamesAsText) {
  const Sandbox box;
  // White has no queen and no rooks.
  box.write("<b>.yaml", "game: chess\nrules: {board: rnqknr/pppppp/6/6/PPPPPP/1N1KN1}");
  const Outcome outcome = box.parlor({"balance", "<b>.yaml", "--games", "40", "--sweep",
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
    EXPECT_EQ(host::stronger_than(player).text(), stronger);
  }
}

TEST(Balance, TellsOfItsRandomOpeningAndCanDoWithout) {
  const Sandbox box;
  std::vector<std::string> mate_in_one{"balance", "chess",      "--games",
                                       "8",       "--position", "6k1/5ppp/8/8/8/8/8/R3K3 w"};
  EXPECT_THAT(box.parlor(mate_in_one).out, HasSubstr("(--opening)"));
  mate_in_one.insert(mate_in_one.end(), {"--opening", "0"});
  EXPECT_THAT(box.parlor(mate_in_one).out,
              testing::AllOf(HasSubstr("white 100.0%"), HasSubstr("1 of the 8 games"),
                             testing::Not(HasSubstr("(--opening)"))));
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
    game.result.scores.resize(4);
    for (; game.number < 50; ++game.number) {
      random.shuffle(game.result.ranks);
      game.moves = cat(game.number);
      balance.even.add(game);
    }
    const std::string finding = host::findings(balance).front();
    suspicions += finding.find("favour") != std::string::npos ? 1 : 0;
    verdicts += finding.find("favours") != std::string::npos ? 1 : 0;
  }
  EXPECT_NEAR(suspicions, 0.05 * reports, 0.02 * reports);
  EXPECT_LT(verdicts, reports / 100);
}

// Games of a fair variant. Each is one of `kinds`, which the setting's own seed makes up.
host::Balance fair_balance(std::uint64_t seed, std::uint32_t kinds) {
  const host::Tally none({.players = {"a", "b"}, .seats = {"a", "b"}, .first_seats = {0, 1}});
  host::Balance balance{cat(seed), none, none};
  Random random(seed);
  for (host::GameResult game; game.number < 100; ++game.number) {
    const std::uint64_t kind = mix(seed, random.below(kinds));
    game.moves = cat(kind);
    game.result.ranks = kind % 2 == 0 ? std::vector{1, 2} : std::vector{2, 1};
    game.result.scores.resize(2);
    game.turns = 20 + (kind / 2 % 20);
    balance.even.add(game);
    balance.skill.add(game);
  }
  return balance;
}

TEST(Balance, CallsEqualSettingsDifferentOneTimeInTwentyAtMost) {
  constexpr int sweeps = 400;
  for (const std::uint32_t kinds : {2, 15, 1'000'000}) {
    int claims = 0;
    for (std::uint64_t sweep = 0; sweep < sweeps; ++sweep) {
      std::vector<host::Balance> settings;
      std::string said;
      while (settings.size() < 4)
        said += host::findings(
                    settings.emplace_back(fair_balance((4 * sweep) + settings.size(), kinds)), 4)
                    .front();
      said += join(host::comparison(settings), " ");
      claims += said.find("favour") != std::string::npos || said.find(" with ") != std::string::npos
                    ? 1
                    : 0;
    }
    EXPECT_LE(claims, sweeps / 20) << kinds;
  }
}

}  // namespace
}  // namespace parlor::test
