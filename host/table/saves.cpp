#include "table/saves.hpp"

#include <algorithm>
#include <nlohmann/json.hpp>

#include "os/json.hpp"
#include "os/limits.hpp"
#include "os/text.hpp"

namespace parlor::host {
namespace {

fs::path file_name(std::string_view id) { return cat(id, ".json"); }

SavedGame summary_of(const fs::path& file) {
  const Json json = parse_json(read_text(file, limits::record));
  SavedGame game{.id = file.stem().string(),
                 .file = file,
                 .written = fs::last_write_time(file),
                 .variant = json.at("variant").at("name").get<std::string>(),
                 .steps = json.at("moves").size(),
                 .status = json.value("status", "")};
  for (const Json& player : json.at("players")) {
    game.players.push_back(player.at("who").get<std::string>());
  }
  return game;
}

}  // namespace

std::vector<SavedGame> Saves::unfinished(std::vector<std::string>* faults) const {
  std::vector<SavedGame> games;
  for (const fs::path& file : entries_of(unfinished_)) {
    if (file.extension() != ".json") continue;
    try {
      games.push_back(summary_of(file));
    } catch (const std::exception& failure) {
      if (faults == nullptr) continue;
      faults->push_back(
          cat("the save ", file.string(), " cannot be read: ", json_complaint(failure)));
    }
  }
  std::sort(games.begin(), games.end(), [](const SavedGame& a, const SavedGame& b) {
    return std::tie(a.written, a.id) > std::tie(b.written, b.id);
  });
  return games;
}

fs::path Saves::find(std::string_view id) const {
  for (const fs::path& folder : {unfinished_, finished_}) {
    if (is_identifier(id) && is_file(folder / file_name(id))) return folder / file_name(id);
  }
  throw Error(Code::bad_argument, "there is no saved game ", quote(id));
}

void Saves::write(const Record& record) const {
  make_own_folders(unfinished_);
  write_file(unfinished_ / file_name(record.id), record_text(record));
}

void Saves::retire(const Record& record) const {
  make_own_folders(finished_);
  write_file(finished_ / file_name(record.id), record_text(record));
  std::error_code ignored;  // what stays is retired again when it is resumed
  fs::remove(unfinished_ / file_name(record.id), ignored);
}

}  // namespace parlor::host
