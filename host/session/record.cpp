#include "session/record.hpp"

#include <nlohmann/json.hpp>

#include "os/limits.hpp"
#include "os/text.hpp"
#include "session/game_file.hpp"
#include "variant/json.hpp"

namespace parlor::host {
namespace {

constexpr int format = 1;

VariantPtr variant_from(const Json& json, const Library& library) {
  const Draft draft = draft_from(json);
  const About& about = library.module(draft.game).about();
  if (json.at("rules_version") != about.rules_version) {
    throw Error(Code::unsupported, "it was played by version ",
                quote(json_text(json["rules_version"])), " of the rules of ", about.name,
                ", and this is version ", about.rules_version);
  }
  return library.build(draft);
}

void replay(Session& session, const std::vector<std::string>& moves) {
  for (std::size_t i = 0; i < moves.size(); ++i) {
    try {
      session.overrule_adjudication();  // as a game from another program's file may have done
      session.play(session.parse(moves[i]));
    } catch (const Error& error) {
      if (error.code() != Code::illegal_move && error.code() != Code::game_over) throw;
      throw Error(Code::illegal_move, "move ", i + 1, ": ", error.what());
    }
  }
}

std::vector<RecordedPlayer> players_from(const Json& json, const Rules& rules) {
  std::vector<RecordedPlayer> players;
  for (const Json& player : json) {
    players.push_back({player.at("who").get<std::string>(), player.value("symbol", ""),
                       player.value("assisted", false)});
    check_symbol(players.back().symbol);
  }
  if (!players.empty() && std::ssize(players) != rules.seat_count()) {
    throw Error(Code::bad_argument, "it has ", players.size(), " players for ", rules.seat_count(),
                " seats");
  }
  return players;
}

Record record_from(const Json& json, const Library& library) {
  if (!json.is_object() || !json.contains("format") || !json.contains("moves")) {
    throw Error(Code::bad_argument, "this is JSON, but no record of a game");
  }
  require_format(json, format);
  // As text, since not every reader of JSON keeps 64 bits.
  const Json& seed = json.at("seed");
  Record record{
      .session = Session(
          variant_from(json.at("variant"), library),
          parse_number(seed.is_string() ? seed.get<std::string>() : json_text(seed), "the seed"),
          json.value("position", "")),
      .manual_chance = json.value("chance", "auto") == "manual",
      .id = json.value("id", "")};
  if (!record.id.empty() && !is_identifier(record.id)) {
    throw Error(Code::bad_argument, quote(record.id), " is not the id of a game");
  }
  const Rules& rules = record.session.rules();
  record.players = players_from(json.value("players", Json::array()), rules);
  for (const Json& tag : json.value("tags", Json::array())) {
    record.tags.push_back({tag.at(0).get<std::string>(), tag.at(1).get<std::string>()});
  }
  replay(record.session, json["moves"].get<std::vector<std::string>>());
  if (json.contains("stop")) {
    const std::string loser = json["stop"].value("loser", "");
    record.session.overrule_adjudication();
    record.session.stop({loser.empty() ? no_seat : rules.find_seat(loser),
                         json["stop"].at("reason").get<std::string>(),
                         json["stop"].value("drawn", false)});
  }
  return record;
}

}  // namespace

void check_symbol(std::string_view symbol) {
  if (symbol.empty() || (symbol.size() == 1 && symbol[0] > ' ' && symbol[0] <= '~')) return;
  throw Error(Code::bad_argument, quote(symbol), " is not a symbol");
}

std::string record_text(const Record& record) {
  const Session& session = record.session;
  const Rules& rules = session.rules();
  Json json{{"format", format},
            {"variant", to_json(session.variant())},
            {"seed", cat(session.seed())},
            {"chance", record.manual_chance ? "manual" : "auto"},
            {"position", session.start_position()}};
  if (!record.id.empty()) json["id"] = record.id;
  Json& players = json["players"] = Json::array();
  for (const RecordedPlayer& player : record.players) {
    players.push_back(
        {{"who", player.who}, {"symbol", player.symbol}, {"assisted", player.assisted}});
  }
  for (const Tag& tag : record.tags) json["tags"].push_back(Json::array({tag.name, tag.value}));
  Json& moves = json["moves"] = Json::array();
  for (std::size_t step = 0; step < session.steps().size(); ++step) {
    moves.push_back(session.name_of(step, rules.referee()));
  }
  if (const auto& stop = session.stopped()) {
    json["stop"] = {{"loser", stop->loser == no_seat ? "" : rules.seat_name(stop->loser)},
                    {"reason", stop->reason},
                    {"drawn", stop->drawn}};
  }
  json["status"] = session.status();  // for people and lists; opening does not need it
  return json_text(json, 1) + '\n';
}

Record parse_record(std::string_view text, const Library& library) {
  try {
    return record_from(parse_json(text), library);
  } catch (const Json::exception& failure) {
    throw Error(Code::bad_argument, "the record is damaged: ", json_complaint(failure));
  }
}

void save_record(const Record& record, const fs::path& file) {
  const Module& module = record.session.variant().module();
  const bool own_format = is_game_file(file, module);
  if (own_format) protect_collection(file, module);
  write_file(file, own_format ? game_file_text(record) : record_text(record));
}

Loaded load_record(const fs::path& file, const Library& library, const Import& import) {
  const std::string text = read_text(file, limits::record);
  // A comment in braces may open another format, but no quoted key follows it there.
  const std::string_view start = trim(text);
  const bool is_json = lower(file.extension().string()) == ".json" ||
                       (start.starts_with('{') && trim(start.substr(1)).starts_with('"'));
  try {
    if (start.empty()) throw Error(Code::bad_argument, "the file is empty");
    if (!is_json) return parse_game_file(text, file, library, import);
    if (import.number != 1) throw Error(Code::bad_argument, "the file holds 1 game");
    return {parse_record(text, library), 1};
  } catch (const Error& error) {
    throw Error(error.code(), file.string(), ": ", error.what());
  }
}

}  // namespace parlor::host
