#include "session/record.hpp"

#include <algorithm>
#include <nlohmann/json.hpp>

#include "base/limits.hpp"
#include "base/text.hpp"
#include "variant/json.hpp"

namespace parlor::host {
namespace {

constexpr int record_format = 1;

Milliseconds time_from(const Json& json) {
  constexpr std::uint64_t a_century = 3'200'000'000'000;
  return Milliseconds(parse_number(json_text(json), "a time in milliseconds", 0, a_century));
}

void replay_moves(Session& session, const std::vector<std::string>& moves, const Json& times) {
  for (std::size_t i = 0; i < moves.size(); ++i) {
    try {
      session.overrule_adjudication();  // as a game from another program's file may have done
      session.play(session.parse(moves[i]));
      if (i < times.size() && !times.at(i).is_null()) session.note_time(time_from(times.at(i)));
    } catch (const Error& error) {
      if (error.code() != Code::illegal_move && error.code() != Code::game_over) throw;
      throw Error(Code::illegal_move, "move ", i + 1, ": ", error.what());
    }
  }
}

std::vector<RecordedPlayer> players_from(const Json& json, const Rules& rules) {
  std::vector<RecordedPlayer> players;
  for (const Json& player : json) {
    players.push_back({Who(player.at("who").get<std::string>()), player.value("symbol", ""),
                       player.value("assisted", false)});
    check_symbol(players.back().symbol);
  }
  if (!players.empty() && std::ssize(players) != rules.seat_count()) {
    throw Error(Code::bad_argument, "it has ", players.size(), " players for ", rules.seat_count(),
                " seats");
  }
  return players;
}

bool is_record(const Json& json) {
  return json.is_object() && json.contains("format") && json.contains("moves") &&
         json.contains("variant");
}

// A list that may be left out. Unlike a copy, it knows its key when something in it is wrong.
const Json& list_at(const Json& json, const char* key) {
  static const Json none = Json::array();
  return json.contains(key) ? json[key] : none;
}

GameClock clock_from(const Json& json, int seats) {
  const auto text = json.at("control").get<std::string>();
  const std::optional<TimeControl> control = TimeControl::from_seconds(text);
  if (!control)
    throw Error(Code::bad_argument, quote(text), " is no clock in seconds, as 300+3 is");
  GameClock clock(*control, seats);
  for (int seat = 0; seat < seats; ++seat) clock.set(seat, time_from(json.at("left").at(seat)));
  return clock;
}

void add_clock(Json& json, const Record& record) {
  const std::vector<Session::Step>& steps = record.session.steps();
  if (record.clock) {
    json["clock"] = {{"control", record.clock->control().text()}};
    for (int seat = 0; seat < record.session.rules().seat_count(); ++seat)
      json["clock"]["left"].push_back(record.clock->left(seat).count());
  }
  if (std::ranges::none_of(steps, [](const auto& step) { return step.time_left.has_value(); }))
    return;
  Json& times = json["times"];
  for (const Session::Step& step : steps)
    times.push_back(step.time_left ? Json(step.time_left->count()) : Json());
}

// What tells one course of a game from another, beside its status.
Json standing_of(const Session& session) {
  const Rules& rules = session.rules();
  Json json{{"scores", session.result().scores}};
  if (rules.has_positions()) json["position"] = rules.position(session.state(), rules.viewer());
  return json;
}

// A position as today's module writes it, or nothing if it no longer reads that spelling.
std::optional<std::string> respelt(const std::string& position, const Session& session) {
  try {
    return session.rules().position(session.rules().parse_position(position, session.seed()),
                                    session.rules().viewer());
  } catch (const Error&) {
    return std::nullopt;
  }
}

// The rules may have changed, with or without their version. What counts is this game.
void check_course(Session& session, const Json& json) {
  if (!json.contains("status")) return;
  const std::string stored = json["status"].get<std::string>();
  if (!stored.starts_with("over")) session.overrule_adjudication();
  const auto differs = [](const std::string& then, const std::string& now) {
    return Error(Code::unsupported, "it was stored with `", then, "`, but today's rules give `",
                 now, "`; to open it by these, take the key \"status\" out of it");
  };
  const auto without_reason = [](const std::string& status) {
    return status.substr(0, status.find(" ("));
  };
  // Version 1.0 called the seat of a puzzle its winner, however it ended.
  const bool is_old_puzzle =
      session.is_over() && session.rules().seat_count() == 1 && stored.starts_with("over winner");
  if (!is_old_puzzle && without_reason(stored) != without_reason(session.status()))
    throw differs(stored, session.status());

  if (!json.contains("standing")) return;
  const Json& then = json["standing"];
  const Json now = standing_of(session);
  if (then.at("scores") != now["scores"])
    throw differs("scores " + json_text(then["scores"]), json_text(now["scores"]));
  if (!then.contains("position") || !now.contains("position") ||
      then["position"] == now["position"])
    return;
  const auto position = now["position"].get<std::string>();
  if (respelt(then["position"], session).value_or(position) != position)
    throw differs(then["position"], position);
}

Record record_from(const Json& json, const std::function<VariantPtr(const Json&)>& build) {
  if (!is_record(json)) {
    throw Error(Code::bad_argument, "this is JSON, but no record of a game");
  }
  require_format(json, record_format);
  // As text, since not every reader of JSON keeps 64 bits.
  const Json& seed = json.at("seed");
  Record record{
      .session = Session(
          build(json.at("variant")),
          parse_number(seed.is_string() ? seed.get<std::string>() : json_text(seed), "the seed"),
          json.value("position", "")),
      .manual_chance = json.value("chance", "auto") == "manual",
      .id = json.value("id", ""),
      .is_practice = json.value("practice", false)};
  if (!record.id.empty() && !is_identifier(record.id)) {
    throw Error(Code::bad_argument, quote(record.id), " is not the id of a game");
  }
  const Rules& rules = record.session.rules();
  record.players = players_from(list_at(json, "players"), rules);
  for (const Json& tag : list_at(json, "tags")) {
    record.tags.push_back({tag.at(0).get<std::string>(), tag.at(1).get<std::string>()});
  }
  replay_moves(record.session, json["moves"].get<std::vector<std::string>>(),
               list_at(json, "times"));
  if (json.contains("clock")) record.clock = clock_from(json["clock"], rules.seat_count());
  for (const Json& seat : list_at(json, "resigned"))
    record.session.withdraw(rules.find_seat(seat.get<std::string>()));
  if (json.contains("stop")) {
    const std::string loser = json["stop"].value("loser", "");
    record.session.overrule_adjudication();
    record.session.stop({loser.empty() ? no_seat : rules.find_seat(loser),
                         json["stop"].at("reason").get<std::string>(),
                         json["stop"].value("drawn", false)});
  }
  check_course(record.session, json);
  return record;
}

Record parse_with(std::string_view text, const std::function<VariantPtr(const Json&)>& build) {
  try {
    return record_from(parse_json(text), build);
  } catch (const Json::exception& failure) {
    throw Error(Code::bad_argument, "the record is damaged: ", json_complaint(failure));
  }
}

// Whether every key of `part`, however deep, has the same value in `whole`.
bool is_within(const Json& part, const Json& whole) {
  if (!part.is_object() || !whole.is_object()) return part == whole;
  for (const auto& [key, value] : part.items()) {
    if (!whole.contains(key) || !is_within(value, whole[key])) return false;
  }
  return true;
}

std::optional<std::string> lost_between(Json old, const Json& now) {
  if (!is_record(old)) return "it is no record of a game";
  // These follow from the rest, or change as a game goes on.
  for (const char* key : {"status", "standing", "id", "chance"}) old.erase(key);
  old["variant"].erase("rules_version");
  if (old.contains("clock")) old["clock"].erase("left");
  if (list_at(old, "times").size() <= list_at(now, "times").size()) old.erase("times");
  for (const char* key : {"format", "variant", "seed", "position"}) {
    if (old.contains(key) && !is_within(old[key], now[key])) return "it holds another game";
  }
  const Json& moves = now["moves"];
  if (old["moves"].size() > moves.size() ||
      !std::equal(old["moves"].begin(), old["moves"].end(), moves.begin()))
    return "it holds moves that this game lacks";
  old.erase("moves");
  for (const char* key : {"players", "resigned"}) {
    if (list_at(old, key).size() <= list_at(now, key).size()) old.erase(key);
  }
  for (const auto& [key, value] : old.items()) {
    if (!now.contains(key) || !is_within(value, now[key]))
      return cat("its ", quote(key), " would be lost");
  }
  return std::nullopt;
}

}  // namespace

void check_symbol(std::string_view symbol) {
  if (symbol.empty() || (symbol.size() == 1 && symbol[0] > ' ' && symbol[0] <= '~')) return;
  throw Error(Code::bad_argument, quote(symbol), " is not a symbol");
}

RecordWriter::RecordWriter() : names_(std::make_unique<Json>(Json::array())) {}

RecordWriter::~RecordWriter() = default;

std::string RecordWriter::text(const Record& record) {
  const Session& session = record.session;
  const Rules& rules = session.rules();
  Json json{{"format", record_format},
            {"variant", to_json(session.variant())},
            {"seed", cat(session.seed())},
            {"chance", record.manual_chance ? "manual" : "auto"},
            {"position", session.start_position()}};
  if (!record.id.empty()) json["id"] = record.id;
  if (record.is_practice) json["practice"] = true;
  Json& players = json["players"] = Json::array();
  for (const RecordedPlayer& player : record.players) {
    players.push_back(
        {{"who", player.who.text()}, {"symbol", player.symbol}, {"assisted", player.assisted}});
  }
  for (const Tag& tag : record.tags) json["tags"].push_back(Json::array({tag.name, tag.value}));
  const std::vector<Session::Step>& steps = session.steps();
  const std::size_t known =
      std::ranges::mismatch(moves_, steps, {}, {}, &Session::Step::move).in1 - moves_.begin();
  moves_.resize(known);
  names_->erase(names_->begin() + static_cast<std::ptrdiff_t>(known), names_->end());
  for (std::size_t step = known; step < steps.size(); ++step) {
    names_->push_back(session.name_of(step, rules.referee()));
    moves_.push_back(steps[step].move);
  }
  json["moves"] = nullptr;
  add_clock(json, record);
  for (const int seat : session.withdrawn()) json["resigned"].push_back(rules.seat_name(seat));
  if (const auto& stop = session.stopped()) {
    json["stop"] = {{"loser", stop->loser == no_seat ? "" : rules.seat_name(stop->loser)},
                    {"reason", stop->reason},
                    {"drawn", stop->drawn}};
  }
  json["status"] = session.status();
  json["standing"] = standing_of(session);
  json["moves"].swap(*names_);
  std::string written = json_text(json, 1) + '\n';
  json["moves"].swap(*names_);
  return written;
}

Record parse_record(std::string_view text, const Library& library) {
  return parse_with(text, [&](const Json& variant) { return library.build(draft_from(variant)); });
}

Record parse_record(std::string_view text, const VariantPtr& variant) {
  return parse_with(text, [&](const Json& /*stored*/) { return variant; });
}

std::optional<std::string> lost_to_record(const std::string& old, const std::string& text) {
  if (trim(old).empty()) return std::nullopt;
  try {
    return lost_between(parse_json(old), parse_json(text));
  } catch (const std::exception&) {
    return "it is no record of a game";
  }
}

}  // namespace parlor::host
