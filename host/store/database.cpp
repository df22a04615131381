#include "store/database.hpp"

#include <sqlite3.h>

namespace parlor::host {

Database::Rows::Rows(const Database& database, const char* sql)
    : database_(database), statement_(nullptr, sqlite3_finalize) {
  sqlite3_stmt* statement = nullptr;
  database.check(sqlite3_prepare_v2(database.connection_.get(), sql, -1, &statement, nullptr));
  statement_.reset(statement);
}

void Database::Rows::bind(int index, std::string_view value) {
  database_.check(sqlite3_bind_text64(statement_.get(), index, value.empty() ? "" : value.data(),
                                      value.size(), SQLITE_TRANSIENT, SQLITE_UTF8));
}

void Database::Rows::bind(int index, int value) {
  database_.check(sqlite3_bind_int(statement_.get(), index, value));
}

void Database::Rows::bind(int index, std::optional<double> value) {
  if (value) database_.check(sqlite3_bind_double(statement_.get(), index, *value));
}

bool Database::Rows::next() {
  const int status = sqlite3_step(statement_.get());
  database_.check(status);
  return status == SQLITE_ROW;
}

int Database::Rows::integer(int column) const {
  return sqlite3_column_int(statement_.get(), column);
}

double Database::Rows::real(int column) const {
  return sqlite3_column_double(statement_.get(), column);
}

std::string Database::Rows::text(int column) const {
  const auto* bytes = static_cast<const char*>(sqlite3_column_blob(statement_.get(), column));
  return {bytes, bytes + sqlite3_column_bytes(statement_.get(), column)};
}

Database::Database(fs::path file, const char* location)
    : file_(std::move(file)), connection_(nullptr, sqlite3_close_v2) {
  sqlite3* connection = nullptr;
  const int status = sqlite3_open(location, &connection);
  connection_.reset(connection);
  check(status);
}

// An absolute path cannot be taken for a URI.
Database::Database(const fs::path& file, std::chrono::milliseconds patience)
    : Database(file, fs::absolute(file).c_str()) {
  sqlite3_busy_timeout(connection_.get(), static_cast<int>(patience.count()));
}

Database Database::in_memory(fs::path file) { return {std::move(file), ":memory:"}; }

void Database::copy_from(const Database& source) {
  sqlite3_backup* backup =
      sqlite3_backup_init(connection_.get(), "main", source.connection_.get(), "main");
  if (backup == nullptr) check(sqlite3_errcode(connection_.get()));
  const int status = sqlite3_backup_step(backup, -1);
  sqlite3_backup_finish(backup);
  check(status);
}

int Database::integer(const char* sql) const {
  Rows rows = query(sql);
  return rows.next() ? rows.integer(0) : 0;
}

void Database::execute(const std::string& sql) {
  check(sqlite3_exec(connection_.get(), sql.c_str(), nullptr, nullptr, nullptr));
}

int Database::changed_rows() const { return sqlite3_changes(connection_.get()); }

Error Database::fault(std::string_view complaint) const {
  return Error(Code::io, "the database ", file_.string(), ' ', complaint);
}

Error Database::damage() const {
  return fault("is damaged; restore it, or move it away to start afresh");
}

void Database::check(int status) const {
  switch (status) {
    case SQLITE_OK:
    case SQLITE_ROW:
    case SQLITE_DONE:
      return;
    case SQLITE_BUSY:
    case SQLITE_LOCKED:
      throw fault("is locked by another program");
    case SQLITE_READONLY:
      throw fault("is read-only");
    case SQLITE_CORRUPT:
    case SQLITE_NOTADB:
      throw damage();
    default:
      throw fault(cat("cannot be used: ", sqlite3_errmsg(connection_.get())));
  }
}

}  // namespace parlor::host
