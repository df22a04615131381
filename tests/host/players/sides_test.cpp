// Bots in teams, in puzzles and at simultaneous moves.
#include <gmock/gmock.h>

#include <set>

#include "match/match.hpp"
#include "players/seating.hpp"
#include "support/pipe.hpp"
#include "support/sanitized.hpp"
#include "variant/library.hpp"

namespace parlor::host {
namespace {

Tally match_of(const VariantPtr& variant, const std::vector<std::string>& players, int games) {
  Tally tally(plan_match(variant, players, test::is_sanitized ? 1 : games, 1));
  run_match(variant, tally, {.end = tally.heading.games});
  return tally;
}

TEST(SealedMoves, NoFixedReplyBeatsABotInEitherSeat) {
  constexpr int games = test::is_sanitized ? 2 : 300;
  for (const bool is_first : {true, false}) {
    std::map<std::string, int> thrown;
    test::Pipe pipe;
    for (int seed = 0; seed < games; ++seed) {
      pipe.ok(cat("new throws seed=", seed));
      pipe.ok("as referee");
      if (!is_first) pipe.ok("play paper");
      ++thrown[pipe.ok("hint medium")];
    }
    if (test::is_sanitized) continue;
    // What each fixed throw gains. Against even throws, the well would gain a quarter of all games.
    for (const int gain : {thrown["rock"] + thrown["well"] - thrown["scissors"],
                           thrown["paper"] - thrown["rock"] - thrown["well"],
                           thrown["rock"] + thrown["scissors"] - thrown["paper"],
                           thrown["scissors"] - thrown["paper"] - thrown["well"]})
      EXPECT_LT(gain, games / 7) << testing::PrintToString(thrown);
  }
}

TEST(SealedMoves, DoNotSwayABot) {
  test::Pipe pipe;
  for (int seed = 0; seed < (test::is_sanitized ? 1 : 10); ++seed) {
    std::set<std::string> replies;
    for (const char* bid : {"1", "3", "5"}) {
      pipe.ok(cat("new goofspiel cards=5 seed=", seed));
      pipe.ok(cat("play ", bid));
      replies.insert(pipe.ok("go medium"));
    }
    EXPECT_EQ(replies.size(), 1);
  }
}

TEST(Teams, BotsPlayForThem) {
  for (const auto& [name, setting] : {std::pair("spades", "goal=1"), {"ludo-teams", "tokens=2"}}) {
    const Tally tally = match_of(test::library().load(name, {setting}), {"medium", "random"}, 30);
    EXPECT_EQ(tally.drawn, 0);
    EXPECT_GE(tally.players[0].wins, test::is_sanitized ? 0 : 20) << name;
  }
}

TEST(Teams, APersonGetsACarefulPartner) {
  EXPECT_THAT(seat_players({}, *test::library().load("spades")->rules),
              testing::ElementsAre(Who("human"), Who("easy"), Who("medium"), Who("easy")));
}

TEST(Puzzles, TreeSearchScoresFarAboveRandomPlay) {
  if (test::is_sanitized) GTEST_SKIP();
  const VariantPtr variant = test::library().load("peg-solitaire");
  EXPECT_LT(match_of(variant, {"random"}, 10).players[0].points, 10 * 27);
  EXPECT_GT(match_of(variant, {"mcts:sims=1000"}, 10).players[0].points, 10 * 29);
}

}  // namespace
}  // namespace parlor::host
