// Games to and from files, in Parlor's format or in one that the game brings.
#pragma once

#include "session/record.hpp"

namespace parlor::host {

enum class Replacing { if_nothing_is_lost, anyway };

// In the game's own format if the file has its suffix, and otherwise as JSON. It throws WouldLose,
// and refuses a format that would not give the game back.
void save_record(const Record& record, const fs::path& file, const Library& library,
                 Replacing replacing = Replacing::if_nothing_is_lost);

// Which variant reads a file that is not JSON, and which of the file's games is wanted, from 1.
struct Import {
  VariantPtr variant{};
  std::size_t number = 1;
  bool insists = false;  // the user has named the variant, so it overrules the file
};

struct Loaded {
  Record record;
  std::size_t games_in_file;
  std::string bytes{};  // of the file
};

Loaded load_record(const fs::path& file, const Library& library, const Import& import = {});
// The same for the bytes of a file that is elsewhere; `file` gives only its name.
Loaded parse_saved(std::string bytes, const fs::path& file, const Library& library,
                   const Import& import);

}  // namespace parlor::host
