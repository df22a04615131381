#include "store/store.hpp"

#include <SQLiteCpp/VariadicBind.h>

#include <algorithm>

#include "base/text.hpp"
#include "store/schema.hpp"

namespace parlor::host {
namespace {

// People wait for a game to begin, but a result is worth a longer queue.
constexpr std::chrono::seconds patience_to_enrol{2};
constexpr std::chrono::seconds patience_to_count{8};

// All profiles if `name` is empty.
std::vector<Profile> read_profiles(const SQLite::Database& database, const std::string& name) {
  SQLite::Statement rows(database, R"sql(
    SELECT name, total(xp), count(game), total(won), symbol
    FROM profiles LEFT JOIN placings ON profile = id
    WHERE ?1 = '' OR name = ?1
    GROUP BY id ORDER BY total(xp) DESC, name)sql");
  rows.bind(1, name);
  std::vector<Profile> profiles;
  while (rows.executeStep()) profiles.push_back(rows.getColumns<Profile, 5>());
  return profiles;
}

// SQLite ignores the case of ASCII letters alone. Where two stored names differ in the case of
// others, each spelling finds its own.
std::optional<Profile> read_profile(const SQLite::Database& database, const std::string& name) {
  check_profile_name(name);
  std::vector<Profile> found = read_profiles(database, name);
  for (SQLite::Statement names(database, "SELECT name FROM profiles ORDER BY id");
       found.empty() && names.executeStep();) {
    const std::string stored = names.getColumn(0).getString();
    if (is_same_name(stored, name)) found = read_profiles(database, stored);
  }
  return found.empty() ? std::nullopt : std::optional(found.front());
}

// The column `by_share` holds a Ranking, and `share` a mark.
Leaderboard read_leaderboard(const SQLite::Database& database, const std::string& name,
                             Ranking ranking) {
  SQLite::Statement rows(database, R"sql(
    SELECT rank() OVER (ORDER BY wins = 0, iif(?2, best, wins) DESC) AS place,
           name, wins, played, best
    FROM (SELECT name, sum(won) AS wins, count(*) AS played,
                 coalesce(max(share) FILTER (WHERE won), max(share)) AS best
          FROM placings JOIN profiles ON profile = profiles.id JOIN games ON game = games.id
          WHERE leaderboard = ?1 AND by_share = ?2
          GROUP BY profile HAVING wins > 0 OR ?3)
    ORDER BY place, played, name)sql");
  SQLite::bind(rows, name, static_cast<int>(ranking), ranking == Ranking::score ? 1 : 0);
  Leaderboard board{name, ranking};
  while (rows.executeStep()) board.entries.push_back(rows.getColumns<Leaderboard::Entry, 5>());
  return board;
}

Profile add_profile(const SQLite::Database& database, const std::string& name) {
  if (auto known = read_profile(database, name)) return *known;
  SQLite::Statement insertion(database, "INSERT INTO profiles (name) VALUES (?)");
  insertion.bind(1, name);
  insertion.exec();
  return {name};
}

bool is_new_best(const SQLite::Database& database, const FinishedGame& game, const Placing& placing,
                 const Profile& profile) {
  const bool counts =
      game.ranking == Ranking::score || (game.ranking == Ranking::share && placing.won);
  if (!counts || !placing.mark) return false;
  return std::ranges::none_of(read_leaderboard(database, game.leaderboard, game.ranking).entries,
                              [&](const Leaderboard::Entry& entry) {
                                return entry.name == profile.name &&
                                       std::pair(entry.wins > 0, entry.best) >=
                                           std::pair(placing.won, *placing.mark);
                              });
}

Award add_placing(const SQLite::Database& database, const FinishedGame& game,
                  const Placing& placing) {
  const Profile before = add_profile(database, placing.name);
  const bool new_best = is_new_best(database, game, placing, before);
  SQLite::Statement insertion(database, R"sql(
    INSERT INTO placings (profile, game, rank, won, xp, share)
    SELECT id, ?2, ?3, ?4, ?5, ?6 FROM profiles WHERE name = ?1)sql");
  SQLite::bind(insertion, before.name, game.id, placing.rank, placing.won ? 1 : 0, placing.xp);
  if (placing.mark) insertion.bind(6, *placing.mark);
  insertion.exec();
  return {before, *read_profile(database, before.name), new_best ? placing.mark : std::nullopt,
          game.ranking};
}

Profile existing_profile(const SQLite::Database& database, std::string_view name) {
  if (auto known = read_profile(database, std::string(name))) return *known;
  throw Error(Code::bad_argument, "there is no profile ", quote(name));
}

template <class... Values>
int execute(const SQLite::Database& database, const char* sql, const Values&... values) {
  SQLite::Statement statement(database, sql);
  SQLite::bind(statement, values...);
  return statement.exec();
}

// Each profile as it stood just after that game. Placings are numbered in the order of counting.
std::vector<Award> read_awards(const SQLite::Database& database, const std::string& id) {
  SQLite::Statement rows(database, R"sql(
    SELECT name, total(past.xp), count(*), total(past.won), symbol, this.xp, this.won
    FROM placings AS this JOIN profiles ON this.profile = id
      JOIN placings AS past ON past.profile = id AND past.rowid <= this.rowid
    WHERE this.game = ?
    GROUP BY this.rowid ORDER BY this.rowid)sql");
  rows.bind(1, id);
  std::vector<Award> awards;
  while (rows.executeStep()) {
    const auto after = rows.getColumns<Profile, 5>();
    awards.push_back({{after.name, after.xp - rows.getColumn(5).getInt(), after.played - 1,
                       after.won - rows.getColumn(6).getInt(), after.symbol},
                      after});
  }
  return awards;
}

template <class Work>
auto reading(const fs::path& file, Work work) try {
  return work(open_to_read(file));
} catch (const SQLite::Exception& failure) {
  throw database_error(file, failure);
}

template <class Work>
auto writing(const fs::path& file, std::chrono::seconds patience, Work work) try {
  SQLite::Database database = open_to_write(file, patience);
  auto result = work(database);
  database.exec("COMMIT");
  return result;
} catch (const SQLite::Exception& failure) {
  throw database_error(file, failure);
}

}  // namespace

std::vector<Profile> Store::profiles() const {
  return reading(file_,
                 [](const SQLite::Database& database) { return read_profiles(database, ""); });
}

std::optional<Profile> Store::profile(std::string_view name) const {
  return reading(file_, [name](const SQLite::Database& database) {
    return read_profile(database, std::string(name));
  });
}

Leaderboard Store::leaderboard(std::string_view name, Ranking ranking) const {
  return reading(file_, [&](const SQLite::Database& database) {
    return read_leaderboard(database, std::string(name), ranking);
  });
}

std::vector<Leaderboard> Store::leaderboards() const {
  return reading(file_, [](const SQLite::Database& database) {
    SQLite::Statement rows(database,
                           "SELECT DISTINCT leaderboard, by_share FROM games ORDER BY 1, 2");
    std::vector<Leaderboard> boards;
    while (rows.executeStep()) {
      Leaderboard board = read_leaderboard(database, rows.getColumn(0).getString(),
                                           static_cast<Ranking>(rows.getColumn(1).getInt()));
      if (!board.entries.empty()) boards.push_back(std::move(board));
    }
    return boards;
  });
}

Profile Store::enrol(std::string_view name) const {
  if (const auto known = profile(name)) return *known;
  return writing(file_, patience_to_enrol, [name](const SQLite::Database& database) {
    return add_profile(database, std::string(name));
  });
}

void Store::keep_symbol(const std::string& name, const std::string& symbol) const {
  writing(file_, patience_to_enrol, [&](const SQLite::Database& database) {
    return execute(database, "UPDATE profiles SET symbol = ? WHERE name = ?", symbol,
                   existing_profile(database, name).name);
  });
}

void Store::rename(std::string_view name, const std::string& new_name) const {
  writing(file_, patience_to_enrol, [&](const SQLite::Database& database) {
    const std::string old = existing_profile(database, name).name;
    if (const auto other = read_profile(database, new_name); other && other->name != old)
      throw Error(Code::bad_argument, "there is a profile ", quote(other->name), " already");
    return execute(database, "UPDATE profiles SET name = ? WHERE name = ?", new_name, old);
  });
}

void Store::remove(std::string_view name) const {
  writing(file_, patience_to_enrol, [&](const SQLite::Database& database) {
    const std::string stored = existing_profile(database, name).name;
    execute(database,
            "DELETE FROM placings WHERE profile = (SELECT id FROM profiles WHERE name = ?)",
            stored);
    return execute(database, "DELETE FROM profiles WHERE name = ?", stored);
  });
}

std::vector<Award> Store::awards(const std::string& id) const {
  return reading(file_,
                 [&](const SQLite::Database& database) { return read_awards(database, id); });
}

std::optional<std::vector<Award>> Store::count(const FinishedGame& game) const {
  return writing(file_, patience_to_count, [&](const SQLite::Database& database) {
    SQLite::Statement insertion(
        database,
        "INSERT OR IGNORE INTO games (id, variant, leaderboard, by_share) VALUES (?, ?, ?, ?)");
    SQLite::bind(insertion, game.id, game.variant, game.leaderboard,
                 static_cast<int>(game.ranking));
    std::optional<std::vector<Award>> awards;
    if (insertion.exec() == 0) return awards;
    awards.emplace();
    for (const Placing& placing : game.placings)
      awards->push_back(add_placing(database, game, placing));
    return awards;
  });
}

}  // namespace parlor::host
