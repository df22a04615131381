// Ludo's rules against a separate model, the fairness of its dice, and the shape of its view.
#include <gmock/gmock.h>

#include <nlohmann/json.hpp>

#include "support/game_checks.hpp"

namespace parlor::test {
namespace {

using testing::StartsWith;

TEST(Ludo, CountsMovesAsTheModelDoes) {
  expect_perft({{"ludo players=2 chance=manual", "", {6, 36, 206, 1076, 5636, 29326, 150646}}});
}

TEST(Ludo, ReachesWhatTheModelReaches) {
  const std::vector<std::array<std::string, 3>> cases{
      {"6 6 6", "chance green", "1 2 3 4 5 6"},
      {"6 6 3 1:6", "turn red", "1:3 1:6 2:6 3:6 4:6"},
      // Green's lone token is taken, so its 2 is of no use.
      {"6 6 5 1:6 1:6 1:5 6 1 1:6 1:1 6 6 4 1:6 1:6 1:4 2", "chance red", "1 2 3 4 5 6"},
      // Two on that square are safe.
      {"6 6 5 1:6 1:6 1:5 6 1 1:6 1:1 6 5 1:6 1:5 6 1 2:6 2:1 5 1:5 2", "turn green", "1:2 2:2"},
  };
  for (const auto& [played, status, moves] : cases) {
    Pipe pipe;
    pipe.ok("new ludo players=2 chance=manual");
    pipe.ok(cat("play ", played));
    EXPECT_EQ(pipe.ok("status"), status) << played;
    EXPECT_EQ(pipe.ok("moves"), moves) << played;
  }
}

TEST(Ludo, PlaysAWholeGameAsTheModelDoes) {
  Pipe pipe;
  pipe.ok("new ludo players=2 chance=manual");
  pipe.ok(
      "play 2 5 5 2 3 5 4 6 5 1:6 1:5 4 3 1:3 2 6 4 4:6 4:4 4 6 2 1:6 1:2 5 4 1:4 6 1 2:6 2:1 3 "
      "1:3 3 2:3 5 4:5 6 4 3:6 3:4 2 4:2 1 2:1 2 4:2 2 3:2 6 4 4:6 4:4 4 3:4 5 4:5 5 3:5 5 1:5 "
      "3 2:3 3 1:3 6 3 3:6 2:3 6 6 2 4:6 4:2 3:6 3 2:3 1 3:1 6 4 1:6 2:4 1 3:1 2 1:2 3 3:3 4 "
      "1:4 1 4:1 5 1:5 4 3:4 5 2:5 5 1:5 1 2:1 1 1:1 1 2:1 2 3:2 3 3:3 2 1:2 3 3:3 3 1:3 4 3:4 "
      "4 3:4 6 5 4:6 4:5 1 3:1 4 4:4 6 6 2 2:6 2:6 2:2 5 3:5 5 2:5 1 3:1 5 2:5 1 3:1 5 3:5 6 2 "
      "1:6 3:2 4 2:4 6 3 3:3 4:6 1 3:1 1 1:1 3 2:3 6 4 3:4 3:6 2 2:2 2 3:2 3 3:3 3 4:3 4 1:4 1 "
      "4:1 6 6 2 2:2 2:6 3:6 2 4:2 2 3:2 4 2:4 1 3:1 3 4:3 6 2 2:6 1:2 1 3:1 6 6 2 3:2 4:6 3:6 "
      "2 2:2 1 2:1 3 2:3 3 3:3 6 1 4:6 4:1 5 2:5 4 4:4 5 3:5 4 4:4 6 4 3:4 2:6 5 4:5 1 4:1 2 "
      "2:2 1 4:1 5 4:5 5 1:5 1 4:1 6 6 5 4:6 4:6 4:5 1 4:1 1 2:1 1 2:1 6 5 4:5 4:6 5 2:5 1 4:1 "
      "6 1 2:1 2:6 2 1:2 5 4:5 1 1:1 3 2:3 3 4:3 1 2:1 2 2:2 1 2:1 2 3:2 3 2 4:2 4 6 5 4:6 4:5 "
      "3 2 4:2 5 5 4:5 1 2:1 3 1 2:1 2 4:2 ");
  EXPECT_THAT(pipe.ok("status"), StartsWith("over winner green"));
  EXPECT_EQ(pipe.ok("score"), "red 3 green 4");
}

TEST(Ludo, RollsFairDice) {
  std::map<std::string, int> faces;
  std::map<std::string, int> pairs;
  for (int seed = 0; seed < 12; ++seed) {
    Pipe pipe;
    pipe.ok(cat("new ludo seed=", seed));
    while (!pipe.ok("status").starts_with("over") && !HasFailure()) pipe.ok("go random");
    std::vector<std::string> rolls = pipe.words("history");
    std::erase_if(rolls, [](const std::string& move) { return move.size() > 1; });
    for (const std::string& roll : rolls) ++faces[roll];
    for (std::size_t i = 1; i < rolls.size(); i += 2) ++pairs[rolls[i - 1] + rolls[i]];
  }
  // Fair dice exceed each of these once in a thousand.
  ASSERT_EQ(faces.size(), 6);
  EXPECT_LT(chi_square(faces), 20.5);
  ASSERT_EQ(pairs.size(), 36);
  EXPECT_LT(chi_square(pairs), 66.6);
}

TEST(Ludo, LaysEachSeatsWayOverTouchingCells) {
  Pipe pipe;
  pipe.ok("new ludo");
  const nlohmann::json view = nlohmann::json::parse(pipe.ok("view"));
  std::map<std::string, std::pair<double, double>> places;
  for (const auto& site : view.at("sites")) {
    places[site.value("name", "")] = {site.at("x"), site.at("y")};
  }
  EXPECT_EQ(places.at("t0"), std::pair(1.0, 6.0));

  int entry = 0;
  for (const char* seat : {"red", "green", "blue", "yellow"}) {
    std::vector<std::string> way;
    for (int progress = 0; progress <= 50; ++progress)
      way.push_back(cat('t', (entry + progress) % 52));
    for (int step = 1; step <= 5; ++step) way.push_back(cat(seat, "-lane", step));
    way.push_back(cat(seat, "-home"));
    for (std::size_t i = 1; i < way.size(); ++i) {
      const auto [x, y] = places.at(way[i - 1]);
      const auto [next_x, next_y] = places.at(way[i]);
      EXPECT_EQ(std::max(std::abs(next_x - x), std::abs(next_y - y)), 1) << way[i];
    }
    entry += 13;
  }
}

TEST(Ludo, PlaysOutAsItLists) { expect_playouts_to_follow_the_lists("ludo"); }

TEST(Ludo, HandlesMangledInput) {
  expect_mangled_input_to_be_handled("ludo chance=manual");
  expect_mangled_input_to_be_handled("ludo-duel tokens=1 chance=manual");
}

}  // namespace
}  // namespace parlor::test
