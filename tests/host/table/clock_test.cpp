// Games against the clock. Where time must run out, there is only a millisecond of it.
#include <gmock/gmock.h>

#include "at_rest.hpp"
#include "session/timing.hpp"
#include "support/program.hpp"

namespace parlor::host {
namespace {

using std::chrono::hours;
using testing::HasSubstr;

struct ClockTest : testing::Test {
  test::Sandbox sandbox;
  Library library{Folders::find({.data = sandbox.path()})};
  TableSettings settings{.data_folder = sandbox.path()};
  Saves saves{sandbox.path()};

  Record timed(std::string_view variant, const Lineup& lineup, const char* position = "") const {
    Draft draft = library.draft(variant);
    draft.set_position(position);
    Record record = new_game(library.build(draft), 1, lineup);
    set_clock(record, TimeControl{hours(1), hours(10)});
    return record;
  }

  static SnapshotPtr after_flag(const Table& table) {
    SnapshotPtr now = table.snapshot();
    while (!now->session().is_over() && now->session().withdrawn().empty())
      now = table.wait(now->revision, std::chrono::minutes(1));
    return now;
  }
};

TEST_F(ClockTest, RunningOutLosesUnlessTheRivalCouldNeverMate) {
  for (const auto& [position, status] : std::vector<std::pair<const char*, const char*>>{
           {"", "over winner black (white has run out of time)"},
           {"4k3/8/8/8/8/8/P7/4K3 w - - 0 1", "over draw (white has run out of time, but"},
           {"4kn2/8/8/8/8/8/P7/4K3 w - - 0 1", "over winner black"},
           {"4kn2/8/8/8/8/8/Q7/4K3 w - - 0 1", "over draw"},
           {"4kb2/8/8/8/8/8/R7/4K3 w - - 0 1", "over draw"},
           {"4kb2/8/8/8/8/8/N7/4K3 w - - 0 1", "over winner black"}}) {
    Record record = timed("chess", {{"human"}, {"human"}}, position);
    record.clock->set(0, Milliseconds(1));
    const Table table({record}, settings);
    EXPECT_THAT(after_flag(table)->session().status(), testing::StartsWith(status)) << position;
  }
}

TEST_F(ClockTest, TheOthersPlayOnWithoutASeatThatRanOut) {
  Record record = timed("ludo", {{"human"}, {"human"}, {"random"}, {"random"}});
  record.clock->set(0, Milliseconds(1));
  const Table table({record}, settings);
  after_flag(table);
  const SnapshotPtr now = at_rest(table);
  EXPECT_EQ(now->session().actor().seat, 1);
  EXPECT_TRUE(now->is_out_of_time(0));
  EXPECT_EQ(now->session().result().ranks[0], 4);
}

TEST_F(ClockTest, AMoveEarnsTheIncrementAndAnUndoTakesItBack) {
  Table table({timed("chess", {{"human"}, {"search:depth=1"}})}, settings);
  const SnapshotPtr now = play(table, {"e4"});
  EXPECT_GT(now->record.clock->left(0), hours(10));
  EXPECT_GT(now->record.clock->left(1), hours(10));
  EXPECT_EQ(now->record.clock->seat(), 0);
  table.undo(now->asker());
  EXPECT_LE(table.snapshot()->record.clock->left(0), hours(1));
  EXPECT_EQ(table.snapshot()->record.clock->left(1), hours(1));
}

TEST_F(ClockTest, ABotCutsItsThoughtToItsTime) {
  Record record = timed("chess", {{"search:ms=600000"}, {"human"}});
  record.clock->set(0, std::chrono::seconds(20));
  const Table table({record}, settings);
  EXPECT_EQ(at_rest(table)->session().status(), "turn black");
}

TEST_F(ClockTest, ASaveKeepsTheClocksStandingStill) {
  Milliseconds seen{};
  {
    Table table({timed("chess", {{"human"}, {"human"}})}, settings);
    const SnapshotPtr now = play(table, {"e4"});
    while ((seen = now->record.clock->left(1)) > hours(1) - Milliseconds(20))
      table.wait(now->revision, Milliseconds(5));
  }
  const Record saved = saves.open(saves.unfinished().at(0).file, library).record;
  EXPECT_FALSE(saved.clock->is_running());
  EXPECT_LE(saved.clock->left(1), seen);
  EXPECT_EQ(saved.clock->left(0), saved.session.steps()[0].time_left);
  EXPECT_EQ(rematch(saved, false).clock->left(0), hours(1));
}

TEST_F(ClockTest, OpensTheReleasedSample) {
  const Record record =
      load_record(test::source_folder() / "tests/released/record-1-clock.json", library).record;
  EXPECT_EQ(record.clock->control().text(), "300+3");
  EXPECT_EQ(record.clock->left(1), Milliseconds(302'989));
  EXPECT_EQ(record.session.steps().at(2).time_left, Milliseconds(305'992));
}

TEST_F(ClockTest, PgnHoldsTheClocksAndGrowsWithTheGame) {
  Record record = timed("chess", {{"human"}, {"human"}});
  set_clock(record, TimeControl::parse("5+3"));
  for (const char* name : {"game.pgn", "game.json"}) {
    Record growing = record;
    for (const auto& [move, left] : {std::pair("e4", 58'540), {"e5", 3'599'000}}) {
      growing.clock->set(growing.session.actor().seat, Milliseconds(left));
      play_in_time(growing, growing.session.parse(move));
      save_record(growing, sandbox.path() / name, library);
    }
    const Record again = load_record(sandbox.path() / name, library).record;
    EXPECT_EQ(clock_face(again.clock->left(0)), "1:01");
    EXPECT_EQ(clock_face(again.clock->left(1)), "1:00:02");
  }
  EXPECT_THAT(sandbox.read("game.pgn"), HasSubstr("[TimeControl \"300+3\"]"));
  EXPECT_THAT(sandbox.read("game.pgn"),
              HasSubstr("1. e4 { [%clk 0:01:01.5] } 1... e5 { [%clk 1:00:02] }"));
}

TEST_F(ClockTest, AVariantBringsItsClock) {
  const auto with = [&](std::string_view clock) {
    const fs::path file = sandbox.write("quick.yaml", cat("game: ataxx\nplay:\n  clock: ", clock));
    return new_game(library.load(file.string()), 0, {{"human"}, {"human"}}).clock;
  };
  EXPECT_EQ(with("5+3")->control().text(), "300+3");
  EXPECT_EQ(with("10")->control().text(), "600+0");
  EXPECT_EQ(with("0.5 + 1")->control().text(), "30+1");
  EXPECT_FALSE(with("none"));
  EXPECT_THAT([&] { with("5:00"); }, testing::ThrowsMessage<Error>(HasSubstr("quick.yaml:3:")));
}

}  // namespace
}  // namespace parlor::host
