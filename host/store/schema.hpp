// Opens the database in today's schema, whichever Parlor wrote it.
#pragma once

#include <SQLiteCpp/SQLiteCpp.h>

#include <chrono>

#include "base/error.hpp"
#include "os/files.hpp"

namespace parlor::host {

// Inside a transaction, so that all queries agree. The file is neither made nor changed.
SQLite::Database open_to_read(const fs::path& file);

// Inside a transaction that holds the write lock; the caller commits. `patience` is how long it
// waits for another program's lock.
SQLite::Database open_to_write(const fs::path& file, std::chrono::milliseconds patience);

// An `io` error that names the file and says what to do.
Error database_error(const fs::path& file, const SQLite::Exception& failure);

}  // namespace parlor::host
