// A live game: revisions, bots, saves and rewards.
#include "table/table.hpp"

#include <gmock/gmock.h>

#include "at_rest.hpp"
#include "base/limits.hpp"
#include "support/program.hpp"
#include "table/stakes.hpp"

namespace parlor::host {
namespace {

using testing::Contains;
using testing::HasSubstr;
using testing::ThrowsMessage;

const std::vector<std::string> wipe_out{"e6", "f4", "e3", "f6", "g5", "d6", "e7", "f5", "c5"};

struct TableTest : testing::Test {
  test::Sandbox sandbox;
  Library library{Folders::find({.data = sandbox.path()})};
  TableSettings settings{.data_folder = sandbox.path()};
  Store store{sandbox.path()};
  Saves saves{sandbox.path()};

  OpenGame game(std::string_view variant, const Lineup& lineup) const {
    return {new_game(library.load(variant), 1, lineup)};
  }
  OpenGame latest() const { return saves.open(saves.unfinished().at(0).file, library); }
  OpenGame ada_against_bob() const { return game("reversi", {{"human:Ada"}, {"human:Bob"}}); }
};

TEST_F(TableTest, RefusesAMoveOnAStalePosition) {
  Table table(game("ataxx", {{"human"}, {"random"}}), settings);
  const Asker first = table.snapshot()->asker();
  play(table, {"b6"});
  EXPECT_THROW(table.submit(first, "f2"), StaleRevision);
  EXPECT_EQ(play(table, {"f2"})->session().steps().size(), 4);
}

TEST_F(TableTest, PlaysAForcedPass) {
  Table table(ada_against_bob(), settings);
  const SnapshotPtr now = play(table, {"d3", "c3", "b3", "b2", "f5", "a3", "a1", "c1"});
  EXPECT_EQ(now->session().name_of(8, now->viewer(no_seat)), "pass");
  EXPECT_EQ(now->undo_point(0), 6);
}

TEST_F(TableTest, CountsAResultOnceThoughItIsResumedTwice) {
  const Record record = ada_against_bob().record;
  {
    Table table({record}, settings);
    EXPECT_EQ(play(table, wipe_out)->awards.size(), 2);
  }
  const Table again(saves.open(saves.find(record.id), library), settings);
  const SnapshotPtr reopened = at_rest(again);
  EXPECT_THAT(reopened->warnings, testing::IsEmpty());
  EXPECT_EQ(reopened->awards.at(0).after.xp - reopened->awards.at(0).before.xp, 2);
  const Profile ada = store.profile("Ada").value();
  EXPECT_EQ(std::tuple(ada.xp, ada.played, ada.won), std::tuple(2, 1, 1));
  EXPECT_TRUE(saves.unfinished().empty());
  EXPECT_TRUE(load_record(saves.find(record.id), library).record.session.is_over());
}

TEST_F(TableTest, HelpCostsOnlyThatPlayerTheRewardsAlsoAfterResuming) {
  for (const bool by_hint : {true, false}) {
    {
      Table table(ada_against_bob(), settings);
      if (by_hint) table.hint(table.snapshot()->asker());
      if (!by_hint) table.undo(play(table, {"d3", "c3"})->asker());
    }
    Table table(latest(), settings);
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
  const Table again(latest(), settings);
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
  table.submit(table.snapshot()->asker(), "e4");
  table.undo(table.snapshot()->asker());
  EXPECT_TRUE(at_rest(table)->session().steps().empty());
  table.submit(table.snapshot()->asker(), "d4");
}

TEST_F(TableTest, ABotFinishesForAPersonWhoLeaves) {
  Table table(game("reversi-4", {{"human:Ada"}, {"random"}}), settings);
  table.hand_over(0, "random");
  EXPECT_EQ(at_rest(table)->phase, Phase::over);
  EXPECT_TRUE(store.profiles().empty());
}

TEST_F(TableTest, StartsNoEngineThatARecordNamesAndKeepsItsSeat) {
  OpenGame opened = game("chess", {{"human"}, {"random"}});
  opened.record.players[1].who = "uci:./engine";
  Table table(opened, settings);
  EXPECT_EQ(play(table, {"e4"})->playing(1), default_bot);
  EXPECT_EQ(latest().record.players[1].who, "uci:./engine");
  EXPECT_EQ(rematch(opened.record, false).players[1].who, "uci:./engine");
}

TEST_F(TableTest, TakesAMoveOnlyFromTheSeatToAct) {
  Table table(ada_against_bob(), settings);
  EXPECT_THAT([&] { table.submit({1, table.snapshot()->revision}, "d3"); },
              ThrowsMessage<Error>(HasSubstr("black's turn")));
}

TEST_F(TableTest, ASecondWriterFollowsAndOverwritesNoMove) {
  Table first(ada_against_bob(), settings);
  Table second(latest(), settings);
  const Asker late = second.snapshot()->asker();
  play(first, {"e6"});
  EXPECT_THROW(second.submit(late, "d3"), StaleRevision);
  EXPECT_THAT(play(second, {"f4"})->warnings, Contains(HasSubstr("another window")));

  for (SnapshotPtr now = first.snapshot(); now->session().steps().size() < 2;)
    now = first.wait(now->revision, std::chrono::minutes(1));
  EXPECT_EQ(play(first, {wipe_out.begin() + 2, wipe_out.end()})->awards.size(), 2);
  EXPECT_THROW(second.resign(0), Error);
  EXPECT_EQ(second.snapshot()->session().status(), first.snapshot()->session().status());
  EXPECT_THAT(saves.unfinished(), testing::IsEmpty());
}

TEST_F(TableTest, ACopyIsAGameOfItsOwnAndEarnsNothing) {
  Table live(ada_against_bob(), settings);
  const fs::path old = sandbox.write("old.json", record_text(play(live, {"e6", "f4"})->record));
  const fs::path save = saves.find(play(live, {"e3", "f6"})->record.id);
  const std::string before = read_bytes(save, limits::record);
  for (const fs::path& file : {old, sandbox.write("saves/renamed.json", before)}) {
    Table copy(saves.open(file, library), settings);
    copy.resign(1);
    EXPECT_THAT(at_rest(copy)->awards, testing::IsEmpty());
  }
  EXPECT_EQ(read_bytes(save, limits::record), before);
  EXPECT_EQ(play(live, {wipe_out.begin() + 4, wipe_out.end()})->awards.size(), 2);
}

TEST_F(TableTest, AGameWhoseSecretsACopyCouldTellEarnsNothing) {
  for (const char* peek :
       {"parlor play --resume copy.json <<<resign", "parlor pipe <<<'load copy.json'"}) {
    Table live(game("othello-bomb", {{"human:Ada"}, {"human:Bob"}}), settings);
    sandbox.write("copy.json", record_text(live.snapshot()->record));
    ASSERT_EQ(sandbox.shell(cat("export PARLOR_DATA_DIR=$PWD; ", peek)).status, 0);
    live.resign(1);
    EXPECT_THAT(at_rest(live)->awards, testing::IsEmpty()) << peek;
  }
}

TEST_F(TableTest, NoTwoSeatsShareANameOrASymbol) {
  EXPECT_THAT([&] { game("chess", {{"human:Ada"}, {"human:ada"}}); },
              ThrowsMessage<Error>(HasSubstr("share the name")));
  const VariantPtr ludo = library.load("ludo-duel");
  EXPECT_EQ(seat_symbols({{"human", "G"}, {"random"}}, *ludo->rules), "GX");
  Lineup lineup{{"human:Ada", "#"}, {"random"}};
  EXPECT_THAT([&] { enrol(lineup, *ludo->rules, store); },
              ThrowsMessage<Error>(HasSubstr("not unlocked")));
}

TEST_F(TableTest, TheOthersPlayOnWhenOneOfThreeResigns) {
  const OpenGame three{new_game(library.load("ludo", {"players=3"}), 1,
                                {{"human:Ada"}, {"human:Bob"}, {"human:Cy"}})};
  {
    Table table(three, settings);
    table.resign(0);
    const SnapshotPtr now = at_rest(table);
    EXPECT_EQ(std::pair(now->phase, now->person()), std::pair(Phase::roll, 1));
    EXPECT_THROW(table.resign(0), Error);
    EXPECT_THAT(store.profiles(), testing::IsEmpty());
  }
  Table resumed(latest(), settings);
  resumed.resign(2);
  EXPECT_THAT(at_rest(resumed)->session().result().ranks, testing::ElementsAre(3, 1, 2));
  EXPECT_EQ(std::tuple(store.profile("Ada")->xp, store.profile("Bob")->xp, store.profile("Cy")->xp),
            std::tuple(0, 3, 1));
}

TEST_F(TableTest, ASeatThatResignedRanksLastHoweverItsTokensFare) {
  for (std::uint64_t seed = 0; seed < 5; ++seed) {
    Table table({new_game(library.load("ludo", {"players=3", "tokens=1"}), seed,
                          {{"human"}, {"human"}, {"random"}})},
                settings);
    table.resign(0);
    table.hand_over(1, "random");
    EXPECT_EQ(at_rest(table)->session().result().ranks.at(0), 3) << seed;
  }
}

TEST_F(TableTest, AnUndoAtASharedScreenTakesBackOneMoveAndCostsItsPlayer) {
  Table table(ada_against_bob(), settings);
  const SnapshotPtr moved = play(table, {"e6", "f4", "e3"});
  table.undo({moved->undoer(), moved->revision});
  const SnapshotPtr now = at_rest(table);
  EXPECT_EQ(now->session().steps().size(), 2);
  EXPECT_EQ(std::pair(now->earns_rewards(0), now->earns_rewards(1)), std::pair(false, true));
}

TEST_F(TableTest, OnlyPeopleAgreeADraw) {
  Table people(ada_against_bob(), settings);
  people.agree_draw(play(people, {"e6"})->asker());
  EXPECT_EQ(at_rest(people)->session().status(), "over draw (agreed)");
  Table with_bot(game("reversi", {{"human"}, {"random"}}), settings);
  EXPECT_THROW(with_bot.agree_draw(with_bot.snapshot()->asker()), Error);
}

TEST_F(TableTest, ChangedRulesNeverScoreOnAnotherVariantsTable) {
  const auto file = [&](const char* name, const char* rest) {
    return sandbox.write(cat(name, ".yaml"), cat("extends: othello-bomb\n", rest)).string();
  };
  const struct {
    std::string variant;
    std::vector<std::string> settings;
    const char* table;
  } cases[] = {
      {"chess", {}, "chess"},
      {"chess", {"double_step=true"}, "chess"},
      {"chess", {"board=k7/8/1K6/8/8/8/8/7R"}, "practice"},
      {"reversi", {"size=8"}, "reversi"},
      {"reversi", {"size=4"}, "reversi size=4"},
      {"ataxx", {"size=5"}, "ataxx size=5"},
      {"ludo", {"players=3"}, "ludo"},
      {"othello-bomb", {"size=6"}, "othello-bomb"},
      {"othello-bomb-10", {}, "othello-bomb"},
      {"othello-bomb", {"place={nice: [d3]}"}, "practice"},
      {file("placed", "rules: {place: {nice: [d3]}}"), {}, "placed"},
      {file("placed", "rules: {place: {nice: [d3]}}"), {"size=10"}, "placed size=10"},
      {file("othello-bomb", "rules: {obstacles: [a1]}"), {}, "othello-bomb (own)"},
      {sandbox.write("chess.yaml", "extends: chess\ndescription: Mine").string(), {}, "chess"},
      {file("club", "rules: {obstacles: [a1]}\nrewards: {table: ours}"), {}, "ours"},
  };
  for (const auto& [variant, changes, table] : cases) {
    Record record{.session = Session(library.load(variant, changes), 1)};
    set_stakes(record, library.draft(variant));
    const Record next = rematch(parse_record(record_text(record), library), false);
    EXPECT_EQ(next.is_practice ? "practice" : next.session.variant().rewards.table, table)
        << variant;
  }
}

TEST_F(TableTest, TheRematchOfACopyEarnsOnlyByTheVariantsOwnRules) {
  const auto is_practice = [&](const char* position) {
    const Record copy{.session = Session(library.load("chess"), 1, position)};
    return rematch(saves.as_copy(copy, library), false).is_practice;
  };
  EXPECT_FALSE(is_practice(""));
  EXPECT_TRUE(is_practice("k7/8/1K6/8/8/8/8/7R w"));
}

TEST_F(TableTest, RemembersASymbolUntilTheSeatsOwnIsChosen) {
  const auto symbol_in = [&](const char* variant, const char* chosen) {
    Lineup lineup{{"human:Ada", chosen}, {"random"}};
    enrol(lineup, *library.load(variant)->rules, store);
    return lineup[0].symbol;
  };
  symbol_in("reversi", "G");
  EXPECT_EQ(symbol_in("ataxx", ""), "G");
  EXPECT_EQ(symbol_in("ludo-duel", ""), "");  // it is Green's
  symbol_in("reversi", "X");
  EXPECT_EQ(symbol_in("ataxx", ""), "");
}

TEST_F(TableTest, AnUnfinishedGameCountsForTheProfilesNewName) {
  {
    const Table table(ada_against_bob(), settings);
  }
  saves.rename_player("ada", "Eve");
  Table table(latest(), settings);
  EXPECT_EQ(play(table, wipe_out)->awards.at(0).after.name, "Eve");
}

TEST_F(TableTest, OpensTheReleasedRecordWithAResignation) {
  const Record record =
      load_record(test::source_folder() / "tests/released/record-1-resigned.json", library).record;
  EXPECT_EQ(record.session.result().ranks, (std::vector{2, 3, 1}));  // green went first
  EXPECT_TRUE(record.is_practice);
}

}  // namespace
}  // namespace parlor::host
