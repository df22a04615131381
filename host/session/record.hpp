// Saved games: Parlor's own JSON, and the formats that games bring. A record is data: opening one
// starts no program and loads no module by its path.
#pragma once

#include <string>
#include <vector>

#include "session/session.hpp"
#include "variant/library.hpp"

namespace parlor::host {

struct RecordedPlayer {
  std::string who{};      // as --player names it, such as "human:Ada" or "hard"
  std::string symbol{};   // empty for the seat's own
  bool assisted = false;  // has used undo or hint, or has moves that were made elsewhere
};

// Refuses all but nothing and one visible ASCII character.
void check_symbol(std::string_view symbol);

struct Record {
  Session session;
  bool manual_chance = false;
  std::string id{};                       // tells one live game from another; it may be empty
  std::vector<RecordedPlayer> players{};  // by seat, or none
  std::vector<Tag> tags{};                // that came with a file of the game's own format
};

std::string record_text(const Record& record);
Record parse_record(std::string_view text, const Library& library);

// In the game's own format if the file has its suffix, and otherwise as JSON.
void save_record(const Record& record, const fs::path& file);

// Which variant reads a file that is not JSON, and which of the file's games is wanted, from 1.
struct Import {
  VariantPtr variant{};
  std::size_t number = 1;
  bool insists = false;  // the variant reads it even if its suffix is another game's
};

struct Loaded {
  Record record;
  std::size_t games_in_file;
};

Loaded load_record(const fs::path& file, const Library& library, const Import& import = {});

}  // namespace parlor::host
