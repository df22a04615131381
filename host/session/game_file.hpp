// Records in a format that a game brings with it.
#pragma once

#include "session/saving.hpp"

namespace parlor::host {

// Whether its suffix is that of the game's own format.
bool is_game_file(const fs::path& file, const Module& module);
// For a file that is to be written in that format.
void require_game_file(const fs::path& file, const Module& module);

// `notes` are by step, and get the times of the clock.
std::string game_file_text(const Record& record, std::vector<MoveNote> notes = {});

// Without a variant that reads files, the game that writes this file's suffix reads it. Bytes that
// are not UTF-8 stay unknown characters, since some formats allow other encodings in names.
Loaded parse_game_file(std::string_view bytes, const fs::path& file, const Library& library,
                       const Import& import);

// One game for one file. It knows no format: it learns what a file holds by reading it.
class GameFileWriter {
 public:
  // Refuses a game that would not come back from the file as it is.
  GameFileWriter(Record record, fs::path file, const Library& library);

  const std::string& text() const { return text_; }
  std::optional<std::string> lost_from(const std::string& old) const;

 private:
  Loaded read(std::string_view bytes) const;
  std::string date() const;
  void check_reading_back() const;

  Record record_;
  fs::path file_;
  const Library& library_;
  std::string text_;
};

}  // namespace parlor::host
