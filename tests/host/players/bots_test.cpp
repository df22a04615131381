#include <gmock/gmock.h>

#include "players/player.hpp"
#include "players/seating.hpp"
#include "support/pipe.hpp"
#include "variant/library.hpp"

namespace parlor::host {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

void expect_no_loss(Session& session, Player& bot, int seat) {
  EXPECT_FALSE(session.is_over() && session.result().winner() == 1 - seat);
  std::vector<Move> moves(session.moves().begin(), session.moves().end());
  if (session.actor().seat == seat) moves = {bot.choose(session, {})};
  for (const Move move : moves) {
    session.play(move);
    expect_no_loss(session, bot, seat);
    session.rewind(session.steps().size() - 1);
  }
}

TEST(Levels, HardLosesNoLineOfTicTacToe) {
  const VariantPtr variant = test::library().load("five-small");
  const auto hard = make_player("hard:nodes=100000", *variant);
  for (const int seat : {0, 1}) {
    Session session(variant, 0);
    expect_no_loss(session, *hard, seat);
  }
}

TEST(Search, FindsAMateInThreeAndSeesARecapture) {
  test::Pipe pipe;
  pipe.ok("new chess position=\"r5rk/5p1p/5R2/4B3/8/8/7P/7K w\"");
  EXPECT_EQ(pipe.ok("hint search:depth=8"), "f6a6");
  pipe.ok("setup 4k3/2p5/3p4/8/8/8/8/3QK3 w");
  EXPECT_NE(pipe.ok("hint search:depth=1"), "d1d6");
}

TEST(Search, SeesACaptureJustPastItsDepthThoughNoneIsOnOfferNow) {
  for (int seed = 0; seed < 5; ++seed) {
    test::Pipe pipe;
    pipe.ok(cat("new chess seed=", seed));
    pipe.ok("setup 6k1/5ppp/8/8/2p5/3p4/5PPP/N5K1 w - - 0 1");
    const std::string move = pipe.ok("hint search:depth=1");
    EXPECT_TRUE(move != "a1b3" && move != "a1c2") << move;
  }
}

TEST(Search, TakesARepetitionWhenItIsBehind) {
  test::Pipe pipe;
  pipe.ok("new chess position=\"1n2k3/8/8/8/8/8/8/R2QK1N1 w\"");
  pipe.ok("play g1f3 b8c6 f3g1 c6b8 g1f3 b8c6 f3g1");
  EXPECT_EQ(pipe.ok("hint search:depth=3"), "c6b8");
}

TEST(Bots, AreFunctionsOfTheSeedInEveryGame) {
  for (const char* game :
       {"reversi", "othello-bomb", "ataxx", "ludo", "power-chess", "hex", "kalah", "liars-dice"}) {
    for (const char* who :
         {"easy", "medium:nodes=3000", "mcts:sims=60", "mcts:sims=20,leaf=playout,mb=1"}) {
      test::Pipe pipe;
      pipe.ok(cat("new ", game, " seed=5"));
      for (int turn = 0; turn < 4 && pipe.ok("status").starts_with("turn"); ++turn) {
        const std::string hinted = pipe.ok(cat("hint ", who));
        EXPECT_EQ(pipe.ok(cat("go ", who)), hinted) << game << ' ' << who;
      }
    }
  }
}

TEST(Bots, SeeNoSecretOfAnother) {
  const std::vector<std::array<std::string, 2>> twins{
      {"new liars-dice chance=manual\nplay 1 2 2 6 6 6",
       "new liars-dice chance=manual\nplay 1 2 2 3 4 5"},
      {"new othello-bomb place=\"{evil: [d3, c4, f5]}\"",
       "new othello-bomb place=\"{nice: [e6, a1, h8]}\""}};
  for (const auto& scripts : twins) {
    std::array<test::Pipe, 2> pipes;
    for (const int i : {0, 1}) {
      for (const std::string_view request : split(scripts[i], '\n')) pipes[i].ok(request);
    }
    for (int nodes = 500; nodes < 6000; nodes += 700) {
      for (const std::string& hint :
           {cat("hint medium:nodes=", nodes), cat("hint mcts:sims=", nodes / 4)}) {
        EXPECT_EQ(pipes[0].ok(hint), pipes[1].ok(hint)) << scripts[0];
      }
    }
  }
}

TEST(Bots, AnswerAtOnceWhenStopped) {
  const VariantPtr variant = test::library().load("reversi-26");
  const Session session(variant, 0);
  const std::atomic<bool> stop = true;
  for (const char* who : {"search:ms=86400000", "mcts:ms=86400000"}) {
    EXPECT_TRUE(
        session.moves().contains(make_player(who, *variant)->choose(session, {.stop = &stop})));
  }
}

TEST(Bots, AWrongOneIsRefusedWithWhatWouldWork) {
  test::Pipe pipe;
  pipe.ok("new ludo-duel");
  EXPECT_THAT(pipe.ask("go hrad"), HasSubstr("use random, easy, medium, hard"));
  EXPECT_THAT(pipe.ask("go mcts:depth=3"), HasSubstr("it takes sims, ms"));
  EXPECT_THAT(pipe.ask("go mcts:sims=0"), HasSubstr("from 1 to"));
  EXPECT_THAT(pipe.ask("go search:threads=0"), HasSubstr("from 1 to 256"));
  EXPECT_THAT(pipe.ask("go search:model=nowhere"), HasSubstr("no model file 'nowhere'"));
  EXPECT_THAT(pipe.ask("solve"), HasSubstr("has chance; mcts"));
  EXPECT_THAT(pipe.ask("go uci:cat"), HasSubstr("only where the command line names it"));
  pipe.ok("new othello-bomb");
  EXPECT_THAT(pipe.ask("go search"), HasSubstr("has secrets; mcts"));
}

TEST(Seating, NamedSeatsComeFirstAndTheRestArePeople) {
  const VariantPtr ludo = test::library().load("ludo");
  EXPECT_THAT(seat_players({}, *ludo->rules), ElementsAre("human", "easy", "easy", "easy"));
  EXPECT_THAT(seat_players({"mcts:sims=9", "RED=hard", "easy"}, *ludo->rules),
              ElementsAre("hard", "mcts:sims=9", "easy", "human"));
  EXPECT_THAT(seat_players({"human:Ada"}, *ludo->rules),
              ElementsAre("human:Ada", "easy", "easy", "easy"));
  EXPECT_THAT(seat_players({"blue=human"}, *ludo->rules),
              ElementsAre("easy", "easy", "human", "easy"));
  EXPECT_THROW(seat_players({"red=easy", "red=hard"}, *ludo->rules), Error);
}

}  // namespace
}  // namespace parlor::host
