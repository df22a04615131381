// The requests that save and load a game.
#include <algorithm>
#include <map>

#include "base/text.hpp"
#include "os/writing.hpp"
#include "protocol/protocol.hpp"

namespace parlor::host {
namespace {

// The words of a file's name, and then settings with these keys.
struct FileRequest {
  FileRequest(std::span<const std::string> arguments, std::initializer_list<std::string> keys) {
    for (; arguments.size() > 1; arguments = arguments.first(arguments.size() - 1)) {
      const auto* key = std::ranges::find_if(
          keys, [&](const std::string& k) { return value_of(k, arguments.back()).has_value(); });
      if (key == keys.end()) break;
      settings[*key] = *value_of(*key, arguments.back());
    }
    file = join(arguments, " ");
  }

  fs::path file;
  std::map<std::string, std::string> settings;
};

}  // namespace

std::string Protocol::save(Arguments arguments) {
  auto [file, settings] = FileRequest(arguments, {"replace"});
  const std::string replace = settings.contains("replace") ? lower(settings["replace"]) : "false";
  if (replace != "true" && replace != "false")
    throw Error(Code::bad_argument, "replace: expected true or false, not ", quote(replace));
  try {
    save_record(game(), file, library_,
                replace == "true" ? Replacing::anyway : Replacing::if_nothing_is_lost);
  } catch (const WouldLose& loss) {
    throw Error(loss.code(), loss.what(), "; choose another name, or add replace=true");
  }
  return {};
}

std::string Protocol::load(Arguments arguments) {
  auto [file, settings] = FileRequest(arguments, {"game", "variant"});
  Import import{game_ ? session().shared_variant() : nullptr};
  if (settings.contains("variant"))
    import = {.variant = library_.load(settings["variant"]), .insists = true};
  if (settings.contains("game")) import.number = parse_number(settings["game"], "game", 1);
  Loaded loaded = load_record(file, library_, import);
  if (on_load_) on_load_(loaded.record);
  begin(std::move(loaded.record));
  return loaded.games_in_file > 1 ? cat(" game ", import.number, " of ", loaded.games_in_file) : "";
}

}  // namespace parlor::host
