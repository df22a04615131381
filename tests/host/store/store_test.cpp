// Profiles and leaderboards, and databases that must be left alone.
#include "store/store.hpp"

#include <gmock/gmock.h>

#include "base/limits.hpp"
#include "store/schema.hpp"
#include "support/program.hpp"

namespace parlor::host {
namespace {

using testing::HasSubstr;
using testing::ThrowsMessage;

struct StoreTest : testing::Test {
  test::Sandbox sandbox;
  Store store{sandbox.path()};
  fs::path file = sandbox.path() / "profiles.db";

  SQLite::Database database() const {
    return {file.string(), SQLite::OPEN_READWRITE | SQLite::OPEN_CREATE};
  }

  std::optional<std::vector<Award>> win(const std::string& id, const std::string& name,
                                        double share = 50) const {
    return store.count({id, "bombs-6", "bombs", Ranking::share, {{name, 1, true, 2, share}}});
  }

  void expect_left_alone(const std::string& complaint) const {
    const std::string before = sandbox.read("profiles.db");
    EXPECT_THAT([&] { win("new", "Ada"); }, ThrowsMessage<Error>(HasSubstr(complaint)));
    EXPECT_THAT([&] { store.profiles(); }, ThrowsMessage<Error>(HasSubstr(complaint)));
    EXPECT_EQ(sandbox.read("profiles.db"), before);
  }
};

TEST(Profile, UnlocksOneSymbolEveryTenXp) {
  EXPECT_EQ(Profile{.xp = 9}.symbols(), "RGBY");
  EXPECT_EQ(Profile{.xp = 10}.symbols(), "RGBY#");
  EXPECT_EQ(Profile{.xp = 10}.level(), 2);
  EXPECT_EQ(Profile{.xp = 100}.symbols(), "RGBY#@!%$0JQKA");
  EXPECT_EQ(Profile{.xp = 500}.symbols(), "RGBY#@!%$0JQKA");
}

TEST_F(StoreTest, ReadingMakesNoFile) {
  EXPECT_TRUE(store.profiles().empty());
  EXPECT_TRUE(store.leaderboards().empty());
  EXPECT_TRUE(entries_of(sandbox.path()).empty());
}

TEST_F(StoreTest, CountsAGameOnce) {
  EXPECT_TRUE(win("one", "Ada"));
  EXPECT_FALSE(win("one", "Ada"));
  EXPECT_EQ(store.profile("ADA")->played, 1);
}

TEST_F(StoreTest, ReplacesAShareOnlyWithABetterOne) {
  EXPECT_EQ(win("1", "Ada", 60)->front().best, 60);
  EXPECT_FALSE(win("2", "Ada", 55)->front().best);
  win("3", "Bob", 58);
  store.count({"4", "bombs-6", "bombs", Ranking::share, {{"Bob", 2, false, 0, 99}}});
  const auto entries = store.leaderboard("bombs", Ranking::share).entries;
  ASSERT_EQ(entries.size(), 2);
  EXPECT_EQ(std::pair(entries[0].name, entries[0].best), std::pair(std::string("Ada"), 60.0));
  EXPECT_EQ(std::pair(entries[1].rank, entries[1].best), std::pair(2, 58.0));
}

TEST_F(StoreTest, RanksASolvedPuzzleAboveAHigherScoreThatFailed) {
  store.count({"1", "p", "p", Ranking::score, {{"Ada", 2, false, 0, 0}, {"Bob", 2, false, 0, 0}}});
  EXPECT_EQ(store.count({"2", "p", "p", Ranking::score, {{"Bob", 1, true, 2, -3}}})->front().best,
            -3);
  const auto entries = store.leaderboard("p", Ranking::score).entries;
  EXPECT_EQ(std::pair(entries.at(0).name, entries.at(0).best), std::pair(std::string("Bob"), -3.0));
  EXPECT_EQ(entries.at(1).rank, 2);
}

TEST_F(StoreTest, KeepsNamesAsText) {
  for (const std::string name : {"Zoë de Vries", "'); DROP TABLE profiles; --", "\x1b[2J\"", "%"}) {
    win(name, name);
    EXPECT_EQ(store.profile(name)->name, name);
  }
  EXPECT_EQ(store.profiles().size(), 4);
  EXPECT_THAT([&] { store.enrol(std::string(65, 'a')); }, ThrowsMessage<Error>(HasSubstr("64")));
}

TEST_F(StoreTest, OpensTheReleasedDatabase) {
  database().exec(
      read_text(test::source_folder() / "tests/released/profiles-1.sql", limits::mebibyte));
  const Profile ada = store.profile("Ada").value();
  EXPECT_EQ(std::tuple(ada.xp, ada.level(), ada.played, ada.won), std::tuple(10, 2, 3, 2));
  EXPECT_EQ(store.leaderboard("othello-bomb", Ranking::share).entries.at(0).best, 75);
  EXPECT_EQ(win("new", "Zoë")->front().after.xp, 7);
}

TEST_F(StoreTest, LeavesADamagedDatabaseAlone) {
  sandbox.write("profiles.db", std::string(5000, 'x'));
  expect_left_alone("is damaged");
}

TEST_F(StoreTest, LeavesANewerDatabaseAlone) {
  win("one", "Ada");
  database().exec("PRAGMA user_version = 99");
  expect_left_alone("newer Parlor");
}

TEST_F(StoreTest, LeavesAnotherProgramsDatabaseAlone) {
  database().exec("CREATE TABLE recipes (name)");
  expect_left_alone("is not Parlor's");
}

TEST_F(StoreTest, SaysThatADatabaseIsLocked) {
  win("one", "Ada");
  SQLite::Database other = database();
  other.exec("BEGIN EXCLUSIVE");
  EXPECT_THAT([&] { store.enrol("Bob"); }, ThrowsMessage<Error>(HasSubstr("is locked")));
}

TEST_F(StoreTest, ReadsAReadOnlyDatabase) {
  win("one", "Ada");
  // By the header's write version, since file modes do not bind root.
  std::string bytes = sandbox.read("profiles.db");
  bytes.at(18) = 3;
  sandbox.write("profiles.db", bytes);
  EXPECT_THAT([&] { win("two", "Ada"); }, ThrowsMessage<Error>(HasSubstr("is read-only")));
  EXPECT_EQ(store.profile("Ada")->won, 1);
}

TEST_F(StoreTest, IgnoresTheCaseOfAnyLetterButKeepsTwoNamesThatExist) {
  win("1", "Émile");
  win("2", "émile");
  EXPECT_EQ(store.profiles().size(), 1);
  database().exec("INSERT INTO profiles (name) VALUES ('émile')");
  win("3", "émile");
  EXPECT_EQ(store.profile("Émile")->played, 2);
  EXPECT_EQ(store.profile("émile")->played, 1);
}

TEST_F(StoreTest, OpensTheReleasedDatabaseWithSymbols) {
  database().exec(
      read_text(test::source_folder() / "tests/released/profiles-2.sql", limits::mebibyte));
  const Profile ada = store.profile("Ada").value();
  EXPECT_EQ(std::tuple(ada.xp, ada.played, ada.symbol), std::tuple(10, 3, "#"));
}

TEST_F(StoreTest, TellsWhatAnEarlierGameEarnedAtItsTime) {
  for (const char* id : {"z", "y", "x"}) win(id, "Ada");
  const Award award = store.awards("y").at(0);
  EXPECT_EQ(std::tuple(award.before.xp, award.after.xp, award.after.played), std::tuple(2, 4, 2));
}

TEST_F(StoreTest, RenamesAProfileButNotOntoAnother) {
  win("1", "Ada");
  win("2", "Bob");
  EXPECT_THAT([&] { store.rename("Ada", "BOB"); }, ThrowsMessage<Error>(HasSubstr("already")));
  EXPECT_THROW(store.rename("Ada", " "), Error);
  store.rename("ada", "ADA");
  store.rename("ADA", "Eve");
  EXPECT_EQ(store.profile("Eve")->xp, 2);
  EXPECT_FALSE(store.profile("Ada"));
}

TEST_F(StoreTest, RemovesAProfileWithItsResultsAlone) {
  store.count({"1", "bombs", "bombs", Ranking::wins, {{"Ada", 1, true, 2}, {"Bob", 2, false, 1}}});
  store.remove("Ada");
  EXPECT_TRUE(store.leaderboards().empty());
  EXPECT_EQ(store.profile("Bob")->xp, 1);
  EXPECT_EQ(store.enrol("Ada").xp, 0);
}

}  // namespace
}  // namespace parlor::host
