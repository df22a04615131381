// A live game: revisions, bots, saves and rewards.
#include "table/table.hpp"

#include <gmock/gmock.h>

#include "support/program.hpp"

namespace parlor::host {
namespace {

using testing::Contains;
using testing::HasSubstr;
using testing::ThrowsMessage;

SnapshotPtr at_rest(const Table& table) {
  SnapshotPtr now = table.snapshot();
  while (now->phase == Phase::busy || now->phase == Phase::counting) {
    now = table.wait(now->revision, std::chrono::minutes(1));
  }
  return now;
}

SnapshotPtr play(Table& table, const std::vector<std::string>& moves) {
  for (const std::string& move : moves) table.submit(move, at_rest(table)->revision);
  return at_rest(table);
}

const std::vector<std::string> wipe_out{"e6", "f4", "e3", "f6", "g5", "d6", "e7", "f5", "c5"};

struct TableTest : testing::Test {
  test::Sandbox sandbox;
  Library library{Folders::find({.data = sandbox.path()})};
  TableSettings settings{.data_folder = sandbox.path()};
  Store store{sandbox.path()};
  Saves saves{sandbox.path()};

  Record game(std::string_view variant, const Lineup& lineup) const {
    return new_game(library.load(variant), 1, lineup);
  }
  Record ada_against_bob() const { return game("reversi", {{"human:Ada"}, {"human:Bob"}}); }
};

TEST_F(TableTest, RefusesAMoveOnAStalePosition) {
  Table table(game("ataxx", {{"human"}, {"random"}}), settings);
  const std::uint64_t first = table.snapshot()->revision;
  play(table, {"b6"});
  EXPECT_THROW(table.submit("f2", first), StaleRevision);
  EXPECT_EQ(play(table, {"f2"})->session().steps().size(), 4);
}

TEST_F(TableTest, PlaysAForcedPass) {
  Table table(ada_against_bob(), settings);
  const SnapshotPtr now = play(table, {"d3", "c3", "b3", "b2", "f5", "a3", "a1", "c1"});
  EXPECT_EQ(now->session().name_of(8, now->viewer(no_seat)), "pass");
  EXPECT_EQ(now->undo_point(0), 6);
}

TEST_F(TableTest, CountsAResultOnceThoughItIsResumedTwice) {
  const Record record = ada_against_bob();
  for (const std::size_t awards : {2, 0}) {
    Table table(record, settings);
    EXPECT_EQ(play(table, wipe_out)->awards.size(), awards);
  }
  const Profile ada = store.profile("Ada").value();
  EXPECT_EQ(std::tuple(ada.xp, ada.played, ada.won), std::tuple(2, 1, 1));
  EXPECT_TRUE(saves.unfinished().empty());
  EXPECT_TRUE(load_record(saves.find(record.id), library).record.session.is_over());
}

TEST_F(TableTest, HelpCostsOnlyThatPlayerTheRewardsAlsoAfterResuming) {
  for (const bool by_hint : {true, false}) {
    {
      Table table(ada_against_bob(), settings);
      if (by_hint) table.hint(table.snapshot()->revision);
      if (!by_hint) table.undo(0, play(table, {"d3", "c3"})->revision);
    }
    Table table(load_record(saves.unfinished().at(0).file, library).record, settings);
    const SnapshotPtr end = play(table, wipe_out);
    ASSERT_EQ(end->awards.size(), 1);
    EXPECT_EQ(end->awards[0].after.name, "Bob");
  }
}

TEST_F(TableTest, KeepsAResultUntilTheDatabaseWorks) {
  sandbox.write("profiles.db", std::string(5000, 'x'));
  {
    Table table(ada_against_bob(), settings);
    EXPECT_THAT(play(table, wipe_out)->warnings, Contains(HasSubstr("is damaged")));
  }
  fs::remove(sandbox.path() / "profiles.db");
  const Table again(load_record(saves.unfinished().at(0).file, library).record, settings);
  EXPECT_EQ(at_rest(again)->awards.size(), 2);
}

TEST_F(TableTest, GoesOnWhenItCannotSave) {
  sandbox.write("saves", "a file where the folder should be");
  Table table(ada_against_bob(), settings);
  const SnapshotPtr end = play(table, wipe_out);
  EXPECT_THAT(end->warnings, testing::ElementsAre(HasSubstr("not being saved")));
  EXPECT_EQ(end->awards.size(), 2);
}

TEST_F(TableTest, StopsABotThatThinks) {
  Table table(game("chess", {{"human"}, {"search:ms=3600000"}}), settings);
  table.submit("e4", table.snapshot()->revision);
  table.undo(0, table.snapshot()->revision);
  EXPECT_TRUE(at_rest(table)->session().steps().empty());
  table.submit("d4", table.snapshot()->revision);
}

TEST_F(TableTest, ABotFinishesForAPersonWhoLeaves) {
  Table table(game("reversi-4", {{"human:Ada"}, {"random"}}), settings);
  table.hand_over(0, "random");
  EXPECT_EQ(at_rest(table)->phase, Phase::over);
  EXPECT_TRUE(store.profiles().empty());
}

TEST_F(TableTest, StartsNoEngineThatARecordNames) {
  Record record = game("chess", {{"human"}, {"random"}});
  record.players[1].who = "uci:./engine";
  const Table table(record, settings);
  EXPECT_EQ(table.snapshot()->player(1).who, default_bot);
}

TEST_F(TableTest, NoTwoSeatsShareANameOrASymbol) {
  EXPECT_THAT([&] { game("chess", {{"human:Ada"}, {"human:ada"}}); },
              ThrowsMessage<Error>(HasSubstr("share the name")));
  const VariantPtr ludo = library.load("ludo-duel");
  EXPECT_EQ(seat_symbols({{"human", "G"}, {"random"}}, *ludo->rules), "GR");
  Lineup lineup{{"human:Ada", "#"}, {"random"}};
  EXPECT_THAT([&] { enrol(lineup, *ludo->rules, store); },
              ThrowsMessage<Error>(HasSubstr("not unlocked")));
}

}  // namespace
}  // namespace parlor::host
