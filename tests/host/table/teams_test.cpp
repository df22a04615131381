// Results and rewards where seats play together or alone.
#include <gmock/gmock.h>

#include "at_rest.hpp"
#include "support/pipe.hpp"
#include "support/program.hpp"

namespace parlor::host {
namespace {

struct SidesTest : testing::Test {
  test::Sandbox sandbox;
  TableSettings settings{.data_folder = sandbox.path()};
  Store store{sandbox.path()};

  static OpenGame game(std::string_view name, const std::vector<std::string>& options,
                       const Lineup& lineup) {
    return {new_game(test::library().load(name, options), 1, lineup)};
  }
};

TEST_F(SidesTest, ASeatResignsForItsTeamAndTheWinnersShareTheReward) {
  Table table(game("party", {},
                   {{"human:A"}, {"human:B"}, {"human:C"}, {"human:D"}, {"human:E"}, {"human:F"}}),
              settings);
  table.resign(3);
  EXPECT_TRUE(table.snapshot()->has_resigned(0));
  EXPECT_FALSE(at_rest(table)->session().is_over());
  table.resign(1);
  const SnapshotPtr end = at_rest(table);
  EXPECT_EQ(end->session().status(), "over winner t2 (s1 resigned)");
  EXPECT_THAT(end->session().result().ranks, testing::ElementsAre(5, 3, 1, 5, 3, 1));
  for (const auto& [name, xp] :
       {std::pair("A", 0), {"B", 1}, {"C", 3}, {"D", 0}, {"E", 1}, {"F", 3}}) {
    EXPECT_EQ(store.profile(name)->xp, xp);
    EXPECT_EQ(store.profile(name)->won, xp == 3 ? 1 : 0);
  }
  EXPECT_EQ(parse_record(record_text(end->record), test::library()).session.result().ranks,
            end->session().result().ranks);
}

TEST_F(SidesTest, APuzzleRanksByScore) {
  const auto give_up_after = [&](const char* who, const std::vector<std::string>& moves) {
    Table table(game("peg-solitaire", {}, {{who}}), settings);
    play(table, moves);
    table.resign(0);
    return at_rest(table);
  };
  EXPECT_EQ(give_up_after("human:Ada", {"d2d4"})->session().verdict(), "failed");
  const SnapshotPtr bobs = give_up_after("human:Bob", {"d2d4", "b3d3"});
  EXPECT_EQ(bobs->awards.at(0).best, 2);
  EXPECT_EQ(bobs->session().turn(), 2);
  EXPECT_FALSE(give_up_after("human:Bob", {})->awards.at(0).best);
  const Leaderboard board = store.leaderboards().at(0);
  EXPECT_EQ(board.ranking, Ranking::score);
  EXPECT_EQ(std::pair(board.entries.at(0).name, board.entries.at(0).best),
            std::pair(std::string("Bob"), 2.0));
  EXPECT_EQ(board.entries.at(1).best, 1);
  EXPECT_EQ(store.profile("Bob")->xp, 0);
}

TEST_F(SidesTest, APuzzleThatWasStoredWithAWinnerStillOpens) {
  Session session(test::library().load("peg-solitaire"), 0);
  session.resign(0);
  std::string text = record_text({session});
  text.replace(text.find("over failed"), 11, "over winner solo");
  EXPECT_EQ(parse_record(text, test::library()).session.verdict(), "failed");
}

TEST_F(SidesTest, AGameDecidesWhetherItsEndShowsTheSecrets) {
  for (const bool lasting : {false, true}) {
    const test::Outcome outcome =
        sandbox.parlor({"play", "party", "--plugin-dir", test::build_folder() / "tests/fixtures",
                        "--set", lasting ? "lasting=true" : "lasting=false"},
                       "resign\n");
    const std::string end = outcome.out.substr(outcome.out.rfind("s1:"));
    EXPECT_EQ(end.starts_with("s1: #2"), lasting) << end;
    EXPECT_EQ(end.find("(seed ") == std::string::npos, lasting) << end;
  }
}

}  // namespace
}  // namespace parlor::host
