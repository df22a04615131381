// The saves that tables keep in the data folder, one file for each game, named by its id.
#pragma once

#include <string>
#include <vector>

#include "session/record.hpp"

namespace parlor::host {

// What a list shows of a save. It holds no secret.
struct SavedGame {
  std::string id;
  fs::path file;
  fs::file_time_type written;
  std::string variant{};
  std::vector<std::string> players{};  // each as --player names it
  std::size_t steps = 0;
  std::string status{};  // as Session::status gives it
};

class Saves {
 public:
  explicit Saves(const fs::path& data_folder)
      : unfinished_(data_folder / "saves"), finished_(data_folder / "finished") {}

  // The games that can be resumed, the latest first, with those whose result has yet to count.
  // It loads no module. A file that cannot be read is left out, and its cause added to `faults`.
  std::vector<SavedGame> unfinished(std::vector<std::string>* faults = nullptr) const;

  // The file of a game, finished or not, for load_record. It refuses what is no id of a save.
  fs::path find(std::string_view id) const;

  void write(const Record& record) const;
  // Moves a game among the finished ones, where it can still be replayed.
  void retire(const Record& record) const;

 private:
  fs::path unfinished_;
  fs::path finished_;
};

}  // namespace parlor::host
