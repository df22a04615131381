// A thin owner of an SQLite connection. Values are always bound, never spliced into SQL.
#pragma once

#include <chrono>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

#include "os/error.hpp"
#include "os/files.hpp"

struct sqlite3;
struct sqlite3_stmt;

namespace parlor::host {

// Closing it rolls back what was not committed. Every failure is an `io` error naming the file.
class Database {
 public:
  // A statement with its parameters bound. It must not outlive the database.
  class Rows {
   public:
    bool next();
    int integer(int column) const;
    double real(int column) const;
    std::string text(int column) const;

   private:
    friend class Database;
    Rows(const Database& database, const char* sql);

    void bind(int index, std::string_view value);
    void bind(int index, int value);
    void bind(int index, std::optional<double> value);

    const Database& database_;
    std::unique_ptr<sqlite3_stmt, int (*)(sqlite3_stmt*)> statement_;
  };

  // `patience` is how long it waits for another program's lock.
  Database(const fs::path& file, std::chrono::milliseconds patience);

  // An empty database that no file holds. Errors name `file` all the same.
  static Database in_memory(fs::path file);
  void copy_from(const Database& source);

  template <class... Values>
  Rows query(const char* sql, const Values&... values) const {
    Rows rows(*this, sql);
    [[maybe_unused]] int index = 0;
    (rows.bind(++index, values), ...);
    return rows;
  }

  // Runs a statement, and returns the number of rows that it changed.
  template <class... Values>
  int change(const char* sql, const Values&... values) {
    query(sql, values...).next();
    return changed_rows();
  }

  // The one number that a statement gives.
  int integer(const char* sql) const;
  // Any number of statements without parameters.
  void execute(const std::string& sql);

  // "the database FILE " and the complaint.
  Error fault(std::string_view complaint) const;
  Error damage() const;

 private:
  Database(fs::path file, const char* location);

  int changed_rows() const;
  void check(int status) const;

  fs::path file_;
  std::unique_ptr<sqlite3, int (*)(sqlite3*)> connection_;
};

}  // namespace parlor::host
