#include "store/schema.hpp"

#include <SQLiteCpp/Backup.h>
#include <sqlite3.h>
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
)sql",
                                                        R"sql(
  ALTER TABLE profiles ADD COLUMN symbol TEXT NOT NULL DEFAULT '';
)sql"});
constexpr int current_version = migrations.size();

Error database_fault(const fs::path& file, std::string_view complaint) {
  return Error(Code::io, "the database ", file.string(), ' ', complaint);
}

int version_of(SQLite::Database& database, const fs::path& file) {
  const int version = database.execAndGet("PRAGMA user_version").getInt();
  if (version > current_version) {
    throw database_fault(file, cat("is from a newer Parlor: its schema version is ", version,
                                   ", and this one knows ", current_version));
  }
  const bool blank =
      version == 0 && database.execAndGet("SELECT count(*) FROM sqlite_master").getInt() == 0;
  if (!blank &&
      (version < 1 || database.execAndGet("PRAGMA application_id").getInt() != application_id)) {
    throw database_fault(file, "is not Parlor's; move it away to start afresh");
  }
  return version;
}

void migrate(SQLite::Database& database, const fs::path& file) {
  for (int version = version_of(database, file); version < current_version; ++version) {
    database.exec(migrations.at(version));
    database.exec(
        cat("PRAGMA application_id = ", application_id, "; PRAGMA user_version = ", version + 1));
  }
}

// An absolute path cannot be taken for a URI.
SQLite::Database connect(const fs::path& file, std::chrono::milliseconds patience) {
  return {fs::absolute(file).string(), SQLite::OPEN_READWRITE | SQLite::OPEN_CREATE,
          static_cast<int>(patience.count())};
}

}  // namespace

SQLite::Database open_to_read(const fs::path& file) {
  SQLite::Database copy(":memory:", SQLite::OPEN_READWRITE);
  if (is_file(file) || is_folder(file)) {
    SQLite::Database database = connect(file, patience_to_read);
    database.exec("PRAGMA query_only = ON; BEGIN");
    if (version_of(database, file) == current_version) return database;
    SQLite::Backup(copy, database).executeStep();
  }
  migrate(copy, file);
  return copy;
}

SQLite::Database open_to_write(const fs::path& file, std::chrono::milliseconds patience) {
  make_own_folders(file.parent_path());
  SQLite::Database database = connect(file, patience);
  database.exec("PRAGMA foreign_keys = ON; BEGIN IMMEDIATE");
  // Writing to a damaged file could destroy what can still be rescued from it.
  if (database.execAndGet("SELECT quick_check = 'ok' FROM pragma_quick_check").getInt() == 0) {
    throw SQLite::Exception("the check failed", SQLITE_CORRUPT);
  }
  migrate(database, file);
  return database;
}

Error database_error(const fs::path& file, const SQLite::Exception& failure) {
  switch (failure.getErrorCode()) {
    case SQLITE_BUSY:
    case SQLITE_LOCKED:
      return database_fault(file, "is locked by another program");
    case SQLITE_READONLY:
      return database_fault(file, "is read-only");
    case SQLITE_CORRUPT:
    case SQLITE_NOTADB:
      return database_fault(file, "is damaged; restore it, or move it away to start afresh");
    default:
      return database_fault(file, cat("cannot be used: ", failure.what()));
  }
}

}  // namespace parlor::host
