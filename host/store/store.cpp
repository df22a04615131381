#include "store/store.hpp"

#include <algorithm>

#include "store/schema.hpp"

namespace parlor::host {
namespace {

// People wait for a game to begin, but a result is worth a longer queue.
constexpr std::chrono::seconds patience_to_enrol{2};
constexpr std::chrono::seconds patience_to_count{8};

// All profiles if `name` is empty.
std::vector<Profile> read_profiles(const Database& database, std::string_view name) {
  Database::Rows rows = database.query(R"sql(
    SELECT name, total(xp), count(game), total(won)
    FROM profiles LEFT JOIN placings ON profile = id
    WHERE ?1 = '' OR name = ?1
    GROUP BY id ORDER BY total(xp) DESC, name)sql",
                                       name);
  std::vector<Profile> profiles;
  while (rows.next()) {
    profiles.push_back({rows.text(0), rows.integer(1), rows.integer(2), rows.integer(3)});
  }
  return profiles;
}

Leaderboard read_leaderboard(const Database& database, std::string_view name, bool by_share) {
  Database::Rows rows = database.query(R"sql(
    SELECT rank() OVER (ORDER BY iif(?2, best, wins) DESC) AS place, name, wins, played, best
    FROM (SELECT name, sum(won) AS wins, count(*) AS played, max(share * won) AS best
          FROM placings JOIN profiles ON profile = profiles.id JOIN games ON game = games.id
          WHERE leaderboard = ?1 AND by_share = ?2
          GROUP BY profile HAVING wins > 0)
    ORDER BY place, played, name)sql",
                                       name, by_share ? 1 : 0);
  Leaderboard board{std::string(name), by_share};
  while (rows.next()) {
    board.entries.push_back(
        {rows.integer(0), rows.text(1), rows.integer(2), rows.integer(3), rows.real(4)});
  }
  return board;
}

Profile add_profile(Database& database, std::string_view name) {
  check_profile_name(name);
  database.change("INSERT OR IGNORE INTO profiles (name) VALUES (?)", name);
  return read_profiles(database, name).at(0);
}

bool is_new_best(const Database& database, const FinishedGame& game, const Placing& placing) {
  if (!game.by_share || !placing.won || !placing.share) return false;
  const auto entries = read_leaderboard(database, game.leaderboard, true).entries;
  return std::none_of(entries.begin(), entries.end(), [&](const Leaderboard::Entry& entry) {
    return is_same_name(entry.name, placing.name) && entry.share >= *placing.share;
  });
}

Award add_placing(Database& database, const FinishedGame& game, const Placing& placing) {
  const Profile before = add_profile(database, placing.name);
  const bool new_best = is_new_best(database, game, placing);
  database.change(R"sql(
    INSERT INTO placings (profile, game, rank, won, xp, share)
    SELECT id, ?2, ?3, ?4, ?5, ?6 FROM profiles WHERE name = ?1)sql",
                  placing.name, game.id, placing.rank, placing.won ? 1 : 0, placing.xp,
                  placing.share);
  return {before, read_profiles(database, placing.name).at(0),
          new_best ? placing.share : std::nullopt};
}

}  // namespace

std::vector<Profile> Store::profiles() const { return read_profiles(open_to_read(file_), ""); }

std::optional<Profile> Store::profile(std::string_view name) const {
  check_profile_name(name);
  const std::vector<Profile> found = read_profiles(open_to_read(file_), name);
  return found.empty() ? std::nullopt : std::optional(found.front());
}

Leaderboard Store::leaderboard(std::string_view name, bool by_share) const {
  return read_leaderboard(open_to_read(file_), name, by_share);
}

std::vector<Leaderboard> Store::leaderboards() const {
  const Database database = open_to_read(file_);
  Database::Rows rows =
      database.query("SELECT DISTINCT leaderboard, by_share FROM games ORDER BY 1, 2");
  std::vector<Leaderboard> boards;
  while (rows.next()) {
    Leaderboard board = read_leaderboard(database, rows.text(0), rows.integer(1) != 0);
    if (!board.entries.empty()) boards.push_back(std::move(board));
  }
  return boards;
}

Profile Store::enrol(std::string_view name) const {
  if (const auto known = profile(name)) return *known;
  Database database = open_to_write(file_, patience_to_enrol);
  Profile created = add_profile(database, name);
  database.execute("COMMIT");
  return created;
}

std::optional<std::vector<Award>> Store::count(const FinishedGame& game) const {
  Database database = open_to_write(file_, patience_to_count);
  const int added = database.change(
      "INSERT OR IGNORE INTO games (id, variant, leaderboard, by_share) VALUES (?, ?, ?, ?)",
      game.id, game.variant, game.leaderboard, game.by_share ? 1 : 0);
  if (added == 0) return std::nullopt;
  std::vector<Award> awards;
  awards.reserve(game.placings.size());
  for (const Placing& placing : game.placings)
    awards.push_back(add_placing(database, game, placing));
  database.execute("COMMIT");
  return awards;
}

}  // namespace parlor::host
