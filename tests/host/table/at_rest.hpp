// Waits for a table until it is a person's turn, or all is over.
#pragma once

#include "table/table.hpp"

namespace parlor::host {

inline SnapshotPtr at_rest(const Table& table) {
  SnapshotPtr now = table.snapshot();
  while (now->phase == Phase::busy || now->phase == Phase::counting) {
    now = table.wait(now->revision, std::chrono::minutes(1));
  }
  return now;
}

inline SnapshotPtr play(Table& table, const std::vector<std::string>& moves) {
  for (const std::string& move : moves) table.submit(at_rest(table)->asker(), move);
  return at_rest(table);
}

}  // namespace parlor::host
