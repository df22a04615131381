// The saves that tables keep in the data folder, one file for each game, named by its id.
#pragma once

#include <string>
#include <vector>

#include "session/saving.hpp"

namespace parlor::host {

// What a list shows of a save. It holds no secret.
struct SavedGame {
  std::string id;
  fs::path file;
  fs::file_time_type written;
  std::string variant{};
  std::vector<Who> players{};
  std::size_t steps = 0;
  std::string status{};  // as Session::status gives it
};

// A game for a table.
struct OpenGame {
  Record record;
  std::string save{};  // the bytes of the save that it comes from; none for a new game
};

class Saves {
 public:
  explicit Saves(const fs::path& data_folder)
      : unfinished_(data_folder / "saves"), finished_(data_folder / "finished") {}

  // The games that can be resumed, the latest first, with those whose result has yet to count.
  // It loads no module. A file that cannot be read is left out, and its cause added to `faults`.
  std::vector<SavedGame> unfinished(std::vector<std::string>* faults = nullptr) const;

  // The same for the games that are over and have counted.
  std::vector<SavedGame> finished(std::vector<std::string>* faults = nullptr) const;

  // Deletes a game's save. What it has earned stays.
  void remove(std::string_view id) const;

  // Lets the unfinished games of a profile count for its new name.
  void rename_player(std::string_view name, const std::string& new_name) const;

  // The file of a game, finished or not. It refuses what is no id of a save.
  fs::path find(std::string_view id) const;

  // One of these saves goes on as itself. Any other file is a copy: a game of its own, with a new
  // id, that earns nothing.
  OpenGame open(const fs::path& file, const Library& library, const Import& import = {}) const;

  // The same for a record that has no file here.
  Record as_copy(Record record, const Library& library) const;

  // Whoever opens a copy can learn the secrets and the dice of the game that it was made of, so
  // that game then earns nothing either.
  void note_copy(const Record& copy) const;

  // The same for a game that has been reviewed before its end, whatever its kind.
  void note_help(const Record& copy) const;

  fs::path unfinished_file(std::string_view id) const { return unfinished_ / cat(id, ".json"); }
  fs::path finished_file(std::string_view id) const { return finished_ / cat(id, ".json"); }

 private:
  fs::path unfinished_;
  fs::path finished_;
};

}  // namespace parlor::host
