#include "table/saves.hpp"

#include <algorithm>
#include <nlohmann/json.hpp>

#include "base/json.hpp"
#include "base/limits.hpp"
#include "base/text.hpp"
#include "os/writing.hpp"
#include "table/lineup.hpp"
#include "table/save_file.hpp"

namespace parlor::host {
namespace {

SavedGame summary_of(const fs::path& file) {
  const Json json = parse_json(read_text(file, limits::record));
  SavedGame game{.id = file.stem().string(),
                 .file = file,
                 .written = fs::last_write_time(file),
                 .variant = json.at("variant").at("name").get<std::string>(),
                 .steps = json.at("moves").size(),
                 .status = json.value("status", "")};
  for (const Json& player : json.at("players")) {
    game.players.emplace_back(player.at("who").get<std::string>());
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
  for (const fs::path& file : {unfinished_file(id), finished_file(id)}) {
    if (is_identifier(id) && is_file(file)) return file;
  }
  throw Error(Code::bad_argument, "there is no saved game ", quote(id));
}

OpenGame Saves::open(const fs::path& file, const Library& library, const Import& import) const {
  Loaded loaded = load_record(file, library, import);
  Record& record = loaded.record;
  const auto is_save = [&](const std::string& id) {
    std::error_code ignored;
    return is_identifier(id) && (fs::equivalent(file, unfinished_file(id), ignored) ||
                                 fs::equivalent(file, finished_file(id), ignored));
  };
  if (is_save(record.id)) return {std::move(record), std::move(loaded.bytes)};

  note_copy(record);
  for (RecordedPlayer& player : record.players) player.assisted = true;
  // A copy that was put among the saves goes by its file's name.
  const bool stays = is_save(file.stem());
  record.id = stays ? file.stem().string() : fresh_id();
  return {std::move(record), stays ? std::move(loaded.bytes) : ""};
}

void Saves::note_copy(const Record& copy) const {
  const Outline& outline = copy.session.rules().outline();
  if (copy.id.empty() || (!outline.chance && !outline.secrets)) return;
  for (SaveFile save(*this, copy.id, ""); is_file(unfinished_file(copy.id));) {
    const std::optional<std::string> bytes = save.news();
    if (!bytes) return;
    Record original = parse_record(*bytes, copy.session.shared_variant());
    if (original.session.is_over()) return;
    for (RecordedPlayer& player : original.players) player.assisted = true;
    save.accept(*bytes);
    try {
      save.write(original);
      return;
    } catch (const WouldLose&) {
      continue;  // a move was made meanwhile
    }
  }
}

}  // namespace parlor::host
