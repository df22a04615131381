#include "web/exchange.hpp"

#include <algorithm>
#include <nlohmann/json.hpp>

#include "base/text.hpp"
#include "players/player.hpp"
#include "session/game_file.hpp"

namespace parlor::host {

Json exported(const Record& record, bool in_own_format, const Library& library) {
  const Variant& variant = record.session.variant();
  const Outline& outline = variant.rules->outline();
  if (!record.session.is_over() && (outline.chance || outline.secrets))
    throw Error(
        Code::secret,
        "the file would tell the dice and the secrets, so it must wait for the end of the game");
  if (outline.lasting_secrets)
    throw Error(Code::secret, "the file would tell the secrets, which this game keeps to the last");
  if (in_own_format && !variant.module().has_files())
    throw Error(Code::unsupported, variant.module().name(), " has no file format of its own");
  const std::string name = cat(variant.name, '-', record.id.substr(0, 6), '.',
                               in_own_format ? variant.module().about().file_suffix : "json");
  // The writer looks at the file that it would replace, and here there is none.
  const TemporaryFolder nowhere;
  return {{"name", name},
          {"text", in_own_format ? GameFileWriter(record, nowhere.path() / name, library).text()
                                 : record_text(record)}};
}

std::size_t games_in(const Json& request, const Workshop& workshop) {
  const VariantPtr reader = workshop.reader_for(request.at("name").get<std::string>());
  const std::string text = plain_lines(request.at("text").get<std::string>());
  return reader ? reader->module().read_file(text, 1).second : 1;
}

Record imported(const Json& request, const Library& library, const Workshop& workshop) {
  const std::string text = request.at("text");
  const fs::path name = fs::path(request.at("name").get<std::string>()).filename();
  const Import import{
      .variant = workshop.reader_for(name),
      .number = parse_number(json_text(request.value("game", Json(1))), "\"game\"")};
  // Without a reader, all modules would be probed, and a process with threads must not fork.
  if (!import.variant && lower(name.extension().string()) != ".json")
    throw Error(Code::unsupported, "no game reads ", quote(name.string()),
                "; a record's name ends in .json");
  Record record = Saves(library.folders().data)
                      .as_copy(parse_saved(text, name, library, import).record, library);

  // The page seats only plain bots, whatever a file says.
  const std::vector<std::string> bots = bot_names(record.session.variant());
  for (RecordedPlayer& player : record.players) {
    if (!record.session.is_over() && !player.who.is_person() &&
        std::ranges::count(bots, player.who.text()) == 0)
      player.who = default_bot;
  }
  record.players.resize(record.session.rules().seat_count());
  return record;
}

}  // namespace parlor::host
