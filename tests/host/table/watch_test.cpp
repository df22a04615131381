// A live game follows its variant and its module.
#include <gmock/gmock.h>

#include "at_rest.hpp"
#include "support/program.hpp"
#include "table/rules_watch.hpp"
#include "table/succession.hpp"

namespace parlor::host {
namespace {

struct WatchTest : testing::Test {
  test::Sandbox sandbox;
  Saves saves{sandbox.path()};
  Library library{Folders::find({.plugins = {sandbox.path()}, .data = sandbox.path()})};
  RulesWatch watch{library, [this](const std::string& name) { return library.draft(name); }};
  std::shared_ptr<Table> table;

  void begin(std::string_view name, const std::vector<std::string>& settings = {},
             const char* second = "human") {
    table = std::make_shared<Table>(
        OpenGame{new_game(library.load(name, settings), 1, {{"human"}, {second}})},
        TableSettings{.data_folder = sandbox.path()});
    watch.follow(table);
  }

  // Returns what the game is then told.
  std::string after_writing(const fs::path& file, std::string_view bytes) {
    const std::uint64_t seen = table->snapshot()->revision;
    sandbox.write(file, bytes);
    if (table->wait(seen, std::chrono::minutes(1))->newer_rules) {
      table = successor_of(*table);
      watch.follow(table);
    }
    const SnapshotPtr now = table->snapshot();
    return now->warnings.empty() ? "" : now->warnings.back();
  }
};

TEST_F(WatchTest, ReplaysTheGameUntilAMoveNoLongerFits) {
  sandbox.write("mine.yaml", "extends: reversi\n");
  begin("mine", {"goal=fewest"});
  play(*table, {"d3", "c3", "b3"});
  EXPECT_THAT(after_writing("mine.yaml", "extends: reversi\nrules: {obstacles: [h8]}"),
              testing::HasSubstr("all moves so far still fit"));
  EXPECT_EQ(table->snapshot()->session().variant().options["goal"].text(), "fewest");
  EXPECT_TRUE(table->snapshot()->record.is_practice);
  EXPECT_THAT(after_writing("mine.yaml", "extends: reversi\nrules: {szie: 8}"),
              testing::HasSubstr("mine.yaml:2:"));
  after_writing("mine.yaml", "extends: reversi\nrules: {obstacles: [h7]}");
  EXPECT_EQ(table->snapshot()->session().steps().size(), 3);
  EXPECT_EQ(saves.unfinished().size(), 2) << "the first game and the last";

  EXPECT_THAT(after_writing("mine.yaml", "extends: reversi\nrules: {obstacles: [c3]}"),
              testing::HasSubstr("move 2 of 3, c3, no longer fits"));
  EXPECT_EQ(table->snapshot()->session().steps().size(), 1);
  EXPECT_EQ(saves.unfinished().size(), 3) << "no move is lost";
  after_writing("mine.yaml", "extends: reversi\n");
  EXPECT_EQ(table->snapshot()->session().steps().size(), 3);
  EXPECT_EQ(saves.unfinished().size(), 2);
}

TEST_F(WatchTest, LoadsAModuleAnew) {
  const std::string built = read_bytes(test::build_folder() / "examples/modules/five.so", 1 << 30);
  sandbox.write("five.so", built);
  begin("five");
  play(*table, {"e5"});
  EXPECT_THAT(after_writing("five.so", "half a file"), testing::HasSubstr("the old rules stay"));
  for (const char* summary : {"Make a LINE", "MAKE a line"}) {
    std::string rebuilt = built;
    rebuilt.replace(rebuilt.find("Take turns "), 11, summary);
    EXPECT_THAT(after_writing("five.so", rebuilt), testing::HasSubstr("still fit"));
    EXPECT_THAT(table->snapshot()->session().rules().outline().how_to_play,
                testing::StartsWith(summary));
  }
}

TEST_F(WatchTest, KeepsTheOldRulesIfABotCannotPlayTheNew) {
  sandbox.write("faulty.so",
                read_bytes(test::build_folder() / "tests/fixtures/faulty.so", 1 << 30));
  sandbox.write("mine.yaml", "game: faulty\n");
  begin("mine", {}, "medium");
  EXPECT_THAT(after_writing("mine.yaml", "game: faulty\nrules: {fault: throw}\n"),
              testing::AllOf(testing::HasSubstr("the old rules stay"),
                             testing::HasSubstr("out of cheese")));
  EXPECT_THAT(after_writing("mine.yaml", "game: faulty\n"), testing::HasSubstr("still fit"));
}

}  // namespace
}  // namespace parlor::host
