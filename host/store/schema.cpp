#include "store/schema.hpp"

#include <array>

namespace parlor::host {
namespace {

constexpr int application_id = 0x50726c72;  // "Prlr"
constexpr std::chrono::seconds patience_to_read{2};

// The step at index N leads from version N to N + 1. A released step never changes: add one, and
// a sample of the new version to tests/released.
constexpr auto migrations = std::to_array<const char*>({R"sql(
  CREATE TABLE profiles (
    id INTEGER PRIMARY KEY,
    name TEXT NOT NULL UNIQUE COLLATE NOCASE
  );
  CREATE TABLE games (
    id TEXT PRIMARY KEY,
    variant TEXT NOT NULL,
    leaderboard TEXT NOT NULL,
    by_share INTEGER NOT NULL,
    ended TEXT NOT NULL DEFAULT CURRENT_TIMESTAMP
  );
  CREATE TABLE placings (
    profile INTEGER NOT NULL REFERENCES profiles,
    game TEXT NOT NULL REFERENCES games,
    rank INTEGER NOT NULL,
    won INTEGER NOT NULL,
    xp INTEGER NOT NULL,
    share REAL,
    PRIMARY KEY (profile, game)
  );
)sql"});
constexpr int current_version = migrations.size();

int version_of(const Database& database) {
  const int version = database.integer("PRAGMA user_version");
  if (version > current_version) {
    throw database.fault(cat("is from a newer Parlor: its schema version is ", version,
                             ", and this one knows ", current_version));
  }
  const bool blank = version == 0 && database.integer("SELECT count(*) FROM sqlite_master") == 0;
  if (!blank && (version < 1 || database.integer("PRAGMA application_id") != application_id)) {
    throw database.fault("is not Parlor's; move it away to start afresh");
  }
  return version;
}

void migrate(Database& database) {
  for (int version = version_of(database); version < current_version; ++version) {
    database.execute(migrations.at(version));
    database.execute(
        cat("PRAGMA application_id = ", application_id, "; PRAGMA user_version = ", version + 1));
  }
}

}  // namespace

Database open_to_read(const fs::path& file) {
  Database copy = Database::in_memory(file);
  if (is_file(file) || is_folder(file)) {
    Database database(file, patience_to_read);
    database.execute("PRAGMA query_only = ON; BEGIN");
    if (version_of(database) == current_version) return database;
    copy.copy_from(database);
  }
  migrate(copy);
  return copy;
}

Database open_to_write(const fs::path& file, std::chrono::milliseconds patience) {
  make_own_folders(file.parent_path());
  Database database(file, patience);
  database.execute("PRAGMA foreign_keys = ON; BEGIN IMMEDIATE");
  // Writing to a damaged file could destroy what can still be rescued from it.
  if (database.integer("SELECT quick_check = 'ok' FROM pragma_quick_check") == 0) {
    throw database.damage();
  }
  migrate(database);
  return database;
}

}  // namespace parlor::host
