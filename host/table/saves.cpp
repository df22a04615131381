#include "table/saves.hpp"

#include <algorithm>
#include <nlohmann/json.hpp>

#include "base/json.hpp"
#include "base/limits.hpp"
#include "base/text.hpp"
#include "os/writing.hpp"
#include "table/lineup.hpp"
#include "table/save_file.hpp"
#include "table/stakes.hpp"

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

std::vector<SavedGame> games_in(const fs::path& folder, std::vector<std::string>* faults) {
  std::vector<SavedGame> games;
  for (const fs::path& file : entries_of(folder)) {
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

}  // namespace

std::vector<SavedGame> Saves::unfinished(std::vector<std::string>* faults) const {
  return games_in(unfinished_, faults);
}

std::vector<SavedGame> Saves::finished(std::vector<std::string>* faults) const {
  return games_in(finished_, faults);
}

void Saves::remove(std::string_view id) const { remove_file(find(id)); }

void Saves::rename_player(std::string_view name, const std::string& new_name) const {
  const auto is_renamed = [&](const Who& who) { return is_same_name(who.profile(), name); };
  for (const SavedGame& game : unfinished()) {
    if (std::ranges::none_of(game.players, is_renamed)) continue;
    const std::string old = read_bytes(game.file, limits::record);
    Json json = parse_json(old);
    for (Json& player : json.at("players")) {
      if (is_renamed(Who(player.at("who").get<std::string>())))
        player["who"] = Who::person(new_name).text();
    }
    write_file(game.file, json_text(json, 1) + '\n', only_over(old));
  }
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

  record = as_copy(std::move(record), library);
  // A copy that was put among the saves goes by its file's name.
  if (!is_save(file.stem())) return {std::move(record)};
  record.id = file.stem().string();
  return {std::move(record), std::move(loaded.bytes)};
}

Record Saves::as_copy(Record record, const Library& library) const {
  note_copy(record);
  for (RecordedPlayer& player : record.players) player.assisted = true;
  // Its rematch is a new game, which earns only by rules that are known here.
  record.is_practice = record.is_practice || !is_as_filed(record.session, library);
  record.id = fresh_id();
  return record;
}

void Saves::note_copy(const Record& copy) const {
  const Outline& outline = copy.session.rules().outline();
  if (outline.chance || outline.secrets) note_help(copy);
}

void Saves::note_help(const Record& copy) const {
  if (copy.id.empty()) return;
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
