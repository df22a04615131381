// Othello Bomb's counts, the secrecy and fairness of its bombs, and its editor.
#include <gmock/gmock.h>

#include <nlohmann/json.hpp>

#include "support/game_checks.hpp"

namespace parlor::test {
namespace {

using testing::ElementsAre;

// Counted by a separate model of the rules.
TEST(OthelloBomb, CountsMovesAsTheModelDoes) {
  expect_perft({{R"(othello-bomb size=6 place="{evil: [b3], silly: [c2, d2], nice: [e4, b2]}")",
                 "",
                 {4, 10, 14, 63, 248, 1026, 4889}},
                {"othello-bomb-10 bombs=0", "", {4, 12, 56, 244, 1396, 8200, 55180}}});
}

// Sends both games the same request, and returns the reply that they must share.
std::string ask_both(Pipe& first, Pipe& second, const std::string& request) {
  std::string reply = first.ask(request);
  EXPECT_EQ(reply, second.ask(request)) << request;
  return reply;
}

TEST(OthelloBomb, ShowsTheSameBytesWhereverTheBombsAre) {
  const std::vector<std::string> mined{"a1", "b2", "f1", "a6", "e5", "f6"};
  const auto is_mined = [&](const std::string& move) {
    return std::ranges::count(mined, move) > 0;
  };
  for (int seed = 0; seed < 3; ++seed) {
    Pipe first;
    Pipe second;
    first.ok(cat(R"(new othello-bomb-6 place="{evil: [a1, b2], nice: [f1]}" seed=)", seed));
    second.ok(cat(R"(new othello-bomb-6 place="{silly: [a6, e5, f6]}" seed=)", seed));
    Random random(seed);
    int plies = 0;
    for (;; ++plies) {
      for (const char* viewer : {"as black", "as white", "as public"}) {
        ask_both(first, second, viewer);
        for (const char* request : {"moves", "status", "score", "ranks", "board", "position",
                                    "view", "history", "describe", "play c3", "solve"}) {
          ask_both(first, second, request);
        }
      }
      for (const char* bot : {"", "random", "heuristic", "easy", "mcts:sims=50"}) {
        EXPECT_THAT(ask_both(first, second, cat("hint ", bot)), testing::StartsWith("="));
      }
      std::vector<std::string> moves = first.words("moves");
      std::erase_if(moves, is_mined);
      if (moves.empty() || plies == 16) break;
      const std::string move = cat("play ", any_of(moves, random));
      for (const std::string& request : {move, std::string("undo"), move}) {
        ask_both(first, second, request);
      }
    }
    EXPECT_GT(plies, 8);
    ask_both(first, second, "setup XXXXXXXXXXXX--OX----XO-------------- X");
    ask_both(first, second, "position");
  }
}

struct Bomb {
  std::string site;
  char kind;
};

// The bombs of a new game, as they show once it is stopped.
std::vector<Bomb> bombs_of(const std::string& variant, int seed) {
  Pipe pipe;
  pipe.ok(cat("new ", variant, " seed=", seed));
  pipe.ok("end");
  std::vector<Bomb> bombs;
  const nlohmann::json view = nlohmann::json::parse(pipe.ok("view"));
  for (const auto& token : view.at("tokens")) {
    const std::string label = token.value("label", "");
    if (label.ends_with("bomb")) bombs.push_back({token.at("site"), label.front()});
  }
  return bombs;
}

TEST(OthelloBomb, HidesBombsEvenlyOutsideTheCentre) {
  std::map<std::string, int> sites;
  std::map<char, int> kinds;
  for (int seed = 0; seed < 500; ++seed) {
    const std::vector<Bomb> bombs = bombs_of("othello-bomb obstacles=[a1]", seed);
    ASSERT_EQ(bombs.size(), 6);
    for (const Bomb& bomb : bombs) {
      EXPECT_THAT(bomb.site, testing::Not(testing::MatchesRegex("[c-f][3-6]|a1")));
      ++sites[bomb.site];
      ++kinds[bomb.kind];
    }
  }
  // A fair deal exceeds each of these once in a thousand.
  ASSERT_EQ(sites.size(), 47);
  EXPECT_LT(chi_square(sites), 81.4);
  ASSERT_EQ(kinds.size(), 3);
  EXPECT_LT(chi_square(kinds), 13.8);
}

TEST(OthelloBomb, LaysTheKindsThatAreAskedFor) {
  for (int seed = 0; seed < 20; ++seed) {
    std::map<char, int> kinds;
    for (const Bomb& bomb :
         bombs_of(R"(othello-bomb-10 counts="{evil: 1, nice: 3}" place="{silly: [a1]}")", seed)) {
      ++kinds[bomb.kind];
      EXPECT_EQ(bomb.kind == 's', bomb.site == "a1");
    }
    EXPECT_EQ(kinds, (std::map<char, int>{{'e', 1}, {'n', 3}, {'s', 1}}));
  }
}

TEST(OthelloBomb, HidesFewerBombsOnlyOnBoardsBelow6x6) {
  for (const auto& [shape, count] : {std::pair{"size=4", 2},
                                     {"size=5", 4},
                                     {"width=4 height=8", 5},
                                     {"size=6", 6},
                                     {"size=26", 6}}) {
    EXPECT_EQ(bombs_of(cat("othello-bomb ", shape), 1).size(), count) << shape;
  }
}

TEST(OthelloBomb, HandlesMangledInput) { expect_mangled_input_to_be_handled("othello-bomb-6"); }

TEST(OthelloBombEditor, KeepsOneThingOnASquare) {
  Editor editor("othello-bomb", Value::map().set("size", 8));
  editor.use("evil", "a1");
  editor.use("obstacle", "b1");
  editor.use("nice", "b1");
  EXPECT_THAT(editor.sites_of("evil bomb"), ElementsAre("a1"));
  EXPECT_THAT(editor.sites_of("nice bomb"), ElementsAre("b1"));
  EXPECT_FALSE(editor.options["obstacles"].present());
  editor.use("erase", "a1");
  editor.use("erase", "b1");
  EXPECT_EQ(editor.options, Value::map().set("size", 8));
}

TEST(OthelloBombEditor, StepsToEvenSizes) {
  Editor editor("othello-bomb", Value::map().set("size", 7));
  editor.use("larger");
  EXPECT_EQ(editor.options["size"], Value(8));
  editor.use("larger");
  EXPECT_EQ(editor.options["size"], Value(10));
}

}  // namespace
}  // namespace parlor::test
