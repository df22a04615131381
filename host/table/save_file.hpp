// One game's save. It is written only over what this process last saw in it, so that of two
// processes that hold one game neither overwrites a move of the other.
#pragma once

#include "table/saves.hpp"

namespace parlor::host {

class SaveFile {
 public:
  // `known` is what the file held when the game was read from it.
  SaveFile(const Saves& saves, std::string_view id, std::string known);

  // Throws WouldLose if another process has written since.
  void write(const Record& record);

  // What another process has written, if any has. It is cheap enough to ask often.
  std::optional<std::string> news();
  // Lets `write` replace these bytes.
  void accept(std::string bytes) { known_ = std::move(bytes); }

  // Moves the game among the finished ones, where it can still be replayed.
  void retire() const;

 private:
  const fs::path& place() const {
    return is_file(unfinished_) || !is_file(finished_) ? unfinished_ : finished_;
  }

  fs::path unfinished_;
  fs::path finished_;
  std::string known_;
  std::optional<fs::file_time_type> known_since_;  // a time of writing at which it held that
  RecordWriter writer_;
};

}  // namespace parlor::host
