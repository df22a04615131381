// What `search` and `mcts` do beyond choosing a move, and the commands that show it.
#include <gmock/gmock.h>

#include <nlohmann/json.hpp>

#include "base/json.hpp"
#include "model/odds.hpp"
#include "players/levels.hpp"
#include "search/branches.hpp"
#include "search/transpositions.hpp"
#include "support/pipe.hpp"
#include "support/program.hpp"
#include "variant/library.hpp"

namespace parlor::host {
namespace {

using testing::AllOf;
using testing::HasSubstr;

// The last that a bot has reported of each line.
std::vector<Thought> thoughts_of(Player& bot, const Session& session, std::size_t lines = 1) {
  std::vector<Thought> thoughts(lines);
  const Move move = bot.choose(
      session, {.report = [&](const Thought& thought) { thoughts.at(thought.rank) = thought; },
                .lines = lines});
  EXPECT_EQ(thoughts.front().line.at(0), move);
  return thoughts;
}

TEST(Search, FindsAMateOnSeveralThreads) {
  const Session session(test::library().load("chess"), 0, "6k1/5ppp/8/8/8/8/r4PPP/1R4K1 w - - 0 1");
  for (const char* who : {"search:depth=4,threads=3", "mcts:sims=600,threads=3",
                          "hard:nodes=9000,threads=2,model=none"})
    EXPECT_EQ(make_player(who, session.variant())->choose(session, {}), session.parse("Rb8"))
        << who;
  const Session start(test::library().load("reversi"), 0);
  EXPECT_EQ(
      thoughts_of(*make_player("search:depth=6,threads=2", start.variant()), start).front().depth,
      6);
  EXPECT_EQ(
      thoughts_of(*make_player("mcts:sims=400,threads=2", start.variant()), start).front().nodes,
      400);
}

TEST(Search, WithoutATimeDoesNotDependOnWhatItSearchedBefore) {
  for (const char* name : {"chess", "reversi", "ludo-duel"}) {
    for (const char* who : {"search:nodes=3000", "mcts:sims=200", "hard:nodes=9000"}) {
      Session session(test::library().load(name), 2);
      const auto kept = make_player(who, session.variant());
      for (int turn = 0; session.settle(), turn < 8; ++turn) {
        const Move move = kept->choose(session, {});
        ASSERT_EQ(move, make_player(who, session.variant())->choose(session, {}))
            << name << ' ' << who;
        session.play(move);
      }
    }
  }
}

TEST(Search, WithATimeGoesOnFromItsLastMove) {
  Session session(test::library().load("reversi"), 0);
  const char* const search = "search:depth=9,ms=86400000";
  const char* const mcts = "mcts:sims=4000,ms=86400000";
  const std::array bots{make_player(search, session.variant()),
                        make_player(mcts, session.variant())};
  const std::uint64_t nodes = thoughts_of(*bots[0], session).front().nodes;
  EXPECT_LT(thoughts_of(*bots[0], session).front().nodes, nodes / 2);

  for (const Move move : std::vector(thoughts_of(*bots[1], session).front().line)) {
    if (session.steps().size() < 2) session.play(move);
  }
  EXPECT_GT(thoughts_of(*bots[1], session).front().nodes, 4100);
  const Session other(session.shared_variant(), 0,
                      "O--OOOOX-OOOOOOXOOXXOOOXOOXOOOXXOOOOOOXX---OOOOX----O--X-------- X");
  EXPECT_EQ(thoughts_of(*bots[1], other).front().nodes, 4000);
}

TEST(Branches, KeepOnlyWhatFollowsTheMovesMade) {
  Branches tree{
      .nodes = {{}, {1, 2, 9}, {3, 1, 2}, {4, 2, 5}, {6, 1, 1}, {7, 1, 3}},
      .edges = {{0, 1, 1}, {10, 2}, {11, 3}, {20, 4}, {30, 0}, {31, 5}, {40, 0}, {50, 0, 3}}};
  tree.descend(std::vector<Move>{11});
  ASSERT_EQ(tree.nodes.size(), 3);
  ASSERT_EQ(tree.edges.size(), 4);
  EXPECT_EQ(tree.nodes[tree.edges[0].node].visits, 5);
  tree.descend(std::vector<Move>{31});
  EXPECT_EQ(tree.edges[tree.nodes[tree.edges[0].node].first_edge].move, 50);
  tree.descend(std::vector<Move>{50, 7});
  EXPECT_EQ(tree.edges[0].node, 0);
}

TEST(Transpositions, KeepTheDeepAndForgetTheOld) {
  using Bound = Transpositions::Bound;
  Transpositions table;
  table.reset(64, 1 << 20);
  EXPECT_FALSE(table.find(0));
  table.store(1, {7, -300, 6, Bound::lower});
  for (std::uint64_t key = 2; key < 2000; ++key) table.store(key, {0, 0, 1, Bound::upper});
  EXPECT_EQ(table.find(1).value_or(Transpositions::Entry()).value, -300);
  table.renew(64, 1 << 20);
  for (std::uint64_t key = 2000; key < 4000; ++key) table.store(key, {0, 0, 1, Bound::upper});
  EXPECT_FALSE(table.find(1));
}

TEST(Search, WeighsTheDice) {
  for (const auto& [faces, best] : {std::pair(5, "gamble"), {1, "draw"}}) {
    const Session session(test::library().load("wager", {cat("faces=", faces)}), 0);
    const std::vector<Thought> lines =
        thoughts_of(*make_player("search:depth=3", session.variant()), session, 2);
    EXPECT_EQ(lines[0].line[0], session.parse(best));
    EXPECT_NEAR(share_of_lead(static_cast<float>(lines[faces == 5 ? 0 : 1].value)), faces / 6.0,
                0.005);
  }
}

TEST(Search, KnowsAnEndgameThatIsDeeperThanItLooks) {
  test::Pipe pipe;
  for (int seed = 0; seed < 6; ++seed) {
    pipe.ok(cat("new reversi seed=", seed));
    for (int move = 0; move < 52; ++move) pipe.ok("go random");
    const std::string result = pipe.ok("solve");
    const Session session(test::library().load("reversi"), 0, pipe.ok("position"));
    if (session.moves().size() == 1 || result.starts_with("draw")) continue;
    const int plies = thoughts_of(*make_player("search:depth=7", session.variant()), session)
                          .front()
                          .plies_to_end;
    EXPECT_NE(plies, 0);
    EXPECT_EQ(plies > 0,
              result.starts_with("winner " + session.rules().seat_name(session.actor().seat)));
  }
}

// A change that is meant to alter the search, an evaluation or a model changes these two figures.
TEST(Bench, IsTheSameOnEveryMachine) {
  const std::string out = test::Sandbox().parlor({"bench"}).out;
  EXPECT_THAT(out, testing::ContainsRegex("total +6509092 +310918 "));
}

TEST(Analyse, ShowsTheBestLinesInOrder) {
  const test::Sandbox box;
  const std::string mate = "parlor analyse chess --moves 'f3 e5 g4' --player search:depth=4";
  EXPECT_THAT(box.shell(mate).out,
              AllOf(HasSubstr("chances of black"), HasSubstr("\n  100%  wins in 1   Qh4#\n")));
  const std::string out = box.shell(mate + " --lines 4 --json").out;
  const Json lines = parse_json(words(out).back()).at("lines");
  ASSERT_EQ(lines.size(), 4);
  EXPECT_EQ(lines[0]["moves"], Json::array({"d8h4"}));
  EXPECT_EQ(lines[0]["plies_to_end"], 1);
  for (std::size_t i = 1; i < lines.size(); ++i) {
    EXPECT_LE(lines[i]["value"], lines[i - 1]["value"]);
    EXPECT_NE(lines[i]["moves"][0], lines[i - 1]["moves"][0]);
  }
  EXPECT_THAT(box.shell("parlor analyse ludo --moves '6 3' --player mcts:sims=200").out,
              HasSubstr("depth "));
  EXPECT_THAT(box.shell("parlor analyse chess --player random").err, HasSubstr("told no lines"));
  EXPECT_THAT(box.shell("parlor analyse chess --moves 'f3 e5 g4 Qh4'").err, HasSubstr("over"));
}

}  // namespace
}  // namespace parlor::host
