// A game as Parlor's own JSON. A record is data: opening one starts no program and loads no module
// by its path.
#pragma once

#include <string>
#include <vector>

#include "base/json.hpp"
#include "session/session.hpp"
#include "session/who.hpp"
#include "variant/library.hpp"

namespace parlor::host {

struct RecordedPlayer {
  Who who{};
  std::string symbol{};   // empty for the seat's own
  bool assisted = false;  // earns nothing: has had help, has quit, or plays a copy
};

// Refuses all but nothing and one visible ASCII character.
void check_symbol(std::string_view symbol);

struct Record {
  Session session;
  bool manual_chance = false;
  std::string id{};                       // tells one live game from another; it may be empty
  std::vector<RecordedPlayer> players{};  // by seat, or none
  std::vector<Tag> tags{};                // that came with a file of the game's own format
  bool is_practice = false;  // its rules or its start are not its variant's, so nobody earns
  std::optional<GameClock> clock{};
};

// Writes one game again and again as it goes on, and spells each move only once.
class RecordWriter {
 public:
  RecordWriter();
  ~RecordWriter();
  std::string text(const Record& record);

 private:
  std::vector<Move> moves_;
  std::unique_ptr<Json> names_;
};

inline std::string record_text(const Record& record) { return RecordWriter().text(record); }

// Refuses a record whose game no longer goes as it did.
Record parse_record(std::string_view text, const Library& library);
// The same for a later record of a game whose variant is at hand.
Record parse_record(std::string_view text, const VariantPtr& variant);

// What would be lost if the record `text` took the place of a file that holds `old`.
std::optional<std::string> lost_to_record(const std::string& old, const std::string& text);

}  // namespace parlor::host
