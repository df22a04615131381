// Opens the database in today's schema, whichever Parlor wrote it.
#pragma once

#include "store/database.hpp"

namespace parlor::host {

// Inside a transaction, so that all queries agree. The file is neither made nor changed.
Database open_to_read(const fs::path& file);

// Inside a transaction that holds the write lock; the caller commits.
Database open_to_write(const fs::path& file, std::chrono::milliseconds patience);

}  // namespace parlor::host
