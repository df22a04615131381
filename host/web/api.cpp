#include "web/api.hpp"

#include <nlohmann/json.hpp>

#include "os/limits.hpp"
#include "os/text.hpp"
#include "players/seating.hpp"
#include "store/store_json.hpp"
#include "web/game_json.hpp"
#include "web/refusal.hpp"

namespace parlor::host {
namespace {

constexpr Milliseconds longest_wait{25'000};

int status_of(Code code) {
  switch (code) {
    case Code::unknown_variant:
      return 404;
    case Code::too_large:
      return 413;
    case Code::io:
    case Code::plugin_fault:
      return 500;
    default:
      return 400;
  }
}

ApiReply refusal(int status, std::string_view code, std::string_view message) {
  return {status, json_text({{"code", code}, {"message", message}})};
}

// Only bots by their plain names: no command, and no setting that would think for a day.
Lineup lineup_from(const Json& players, const Variant& variant) {
  const std::vector<std::string> bots = bot_names(variant);
  Lineup lineup;
  for (std::string& who : players.get<std::vector<std::string>>()) {
    if (!is_human(who) && std::ranges::count(bots, who) == 0) {
      throw Error(Code::bad_argument, quote(who), " cannot be seated from the page, only human, ",
                  "human:NAME, ", listed(bots));
    }
    lineup.push_back({std::move(who)});
  }
  return lineup;
}

}  // namespace

ApiReply refusal_reply() {
  try {
    throw;
  } catch (const HttpRefusal& refused) {
    return refusal(refused.kind().status, refused.kind().code, refused.what());
  } catch (const StaleRevision& stale) {
    return refusal(HttpRefusal::stale.status, HttpRefusal::stale.code, stale.what());
  } catch (const Error& error) {
    return refusal(status_of(error.code()), name_of(error.code()), error.what());
  } catch (const Json::exception& failure) {
    return refusal(400, name_of(Code::bad_argument), json_complaint(failure));
  } catch (const std::exception& failure) {
    return refusal(500, "internal", failure.what());
  }
}

ApiReply body_too_large() {
  return refusal(status_of(Code::too_large), name_of(Code::too_large),
                 "a request is longer than the limit of 1 MiB");
}

class Api::Request {
 public:
  Request(std::string_view method, std::string_view target, std::string_view body)
      : method_(method), path_(target.substr(0, target.find('?'))) {
    if (path_.size() < target.size()) query_ = target.substr(path_.size() + 1);
    if (!path_.starts_with(api_prefix)) refuse();
    words_ = split(path_.substr(api_prefix.size()), '/');
    if (method == "POST") body_ = parse_json(body);
  }

  // In the pattern, a * stands for one word.
  bool is(std::string_view method, std::string_view pattern) const {
    return method == method_ &&
           std::ranges::equal(split(pattern, '/'), words_, [](auto wanted, auto word) {
             return wanted == "*" || wanted == word;
           });
  }

  const std::vector<std::string_view>& words() const { return words_; }
  const Json& body() const { return body_; }

  std::optional<std::uint64_t> number(std::string_view key, std::uint64_t maximum) const {
    for (const std::string_view pair : split(query_, '&')) {
      if (!pair.starts_with(cat(key, '='))) continue;
      return parse_number(pair.substr(key.size() + 1), key, 0, maximum);
    }
    return std::nullopt;
  }

  [[noreturn]] void refuse() const {
    throw HttpRefusal(HttpRefusal::not_found, "there is no route ",
                      quote(cat(method_, ' ', path_)));
  }

 private:
  std::string_view method_;
  std::string_view path_;
  std::string_view query_;
  std::vector<std::string_view> words_;
  Json body_;
};

Api::Api(Library library, Listing games, const ApiSettings& settings)
    : library_(std::move(library)),
      seed_(settings.seed),
      workshop_(library_, std::move(games), settings.featured),
      store_(library_.folders().data),
      positions_(library_.folders().data / "named"),
      lobby_(library_, {.data_folder = library_.folders().data, .pause = settings.pause}) {}

ApiReply Api::handle(std::string_view method, std::string_view target, std::string_view body) {
  if (body.size() > limits::http_body) return body_too_large();
  try {
    return {200, json_text(route(Request(method, target, body)))};
  } catch (const std::exception&) {
    return refusal_reply();
  }
}

Json Api::route(const Request& request) {
  const Json& body = request.body();
  if (request.is("GET", "variants")) return workshop_.gallery();
  if (request.is("POST", "drafts/check")) return workshop_.check(body);
  if (request.is("POST", "drafts/edit")) return workshop_.edit(body);
  if (request.is("POST", "drafts/save")) return {{"file", workshop_.save(body).string()}};
  if (request.is("GET", "scores")) return scores();
  if (request.is("GET", "saves")) return saved_games();
  if (request.is("POST", "saves/load")) return load_position(body);
  if (request.is("POST", "games")) return create_game(body);
  if (request.is("GET", "changes")) {
    const Lobby::Changes now = lobby_.changes(request.number("after", UINT64_MAX), longest_wait);
    return {{"count", now.count}, {"revisions", now.revisions}, {"shared", now.shared}};
  }
  if (request.words().size() < 2 || request.words().front() != "games") request.refuse();
  return route_game(request);
}

Json Api::route_game(const Request& request) {
  const LiveGamePtr game = lobby_.find(request.words()[1]);
  Table& table = game->table();
  const SnapshotPtr before = table.snapshot();
  const Session& session = before->session();
  const Json& body = request.body();

  if (request.is("GET", "games/*/rules")) return rule_book_json(session.variant());
  if (request.is("GET", "games/*/frame")) {
    return frame_json(*before, request.number("steps", session.steps().size()).value_or(0));
  }
  if (request.is("POST", "games/*/save")) return keep_position(*before, body);
  if (request.is("POST", "games/*/rematch")) {
    check_lineup(before->record.players, session.variant(), Engines::refused);
    return start(rematch(before->record, seed_.has_value()));
  }

  const auto seat = request.number("seat", max_seats);
  const auto revision = [&] { return game->table_revision(body.at("revision")); };
  Json hint;
  if (request.is("POST", "games/*/move")) {
    table.submit(body.at("move").get<std::string>(), revision());
  } else if (request.is("POST", "games/*/roll")) {
    table.roll(revision());
  } else if (request.is("POST", "games/*/undo")) {
    table.undo(body.at("seat"), revision());
  } else if (request.is("POST", "games/*/resign")) {
    table.resign(body.at("seat"));
  } else if (request.is("POST", "games/*/hint")) {
    if (revision() > before->revision) throw StaleRevision();
    const Move move = table.hint(revision());
    hint = session.rules().name_move(session.state(), move, before->viewer(before->person()));
  } else if (!request.is("GET", "games/*")) {
    request.refuse();
  }
  const SnapshotPtr after = table.snapshot();
  Json json = game_json(*after, seat ? static_cast<int>(*seat) : no_seat);
  json["revision"] = game->page_revision(*after);
  json["shared"] = lobby_.is_shared(*game);
  if (!hint.is_null()) json["hint"] = hint;
  return json;
}

Json Api::start(Record record) {
  std::vector<std::string> warnings{enrol(record.players, record.session.rules(), store_)};
  std::erase(warnings, "");
  return {{"id", lobby_.open(std::move(record), std::move(warnings))->id()}};
}

Json Api::create_game(const Json& request) {
  const VariantPtr variant = workshop_.build(request);
  return start(new_game(variant, seed_.value_or(fresh_seed()),
                        lineup_from(request.at("players"), *variant)));
}

Json Api::saved_games() const {
  std::vector<std::string> faults;
  Json json{{"unfinished", list_json(Saves(library_.folders().data).unfinished(&faults))},
            {"named", list_json(positions_.unfinished(&faults))}};
  json["faults"] = faults;
  return json;
}

Json Api::scores() const {
  return {{"profiles", list_json(store_.profiles())},
          {"leaderboards", list_json(store_.leaderboards())}};
}

Json Api::keep_position(const Snapshot& snapshot, const Json& request) const {
  Record record = snapshot.record;
  record.id = file_stem_in(request);
  if (!request.value("replace", false) &&
      std::ranges::count(positions_.unfinished(), record.id, &SavedGame::id) > 0) {
    throw HttpRefusal(HttpRefusal::exists, "there is a saved position ", quote(record.id),
                      " already");
  }
  // It can be played from again and again, as if by undo.
  for (RecordedPlayer& player : record.players) player.assisted = true;
  positions_.write(record);
  return {{"name", record.id}};
}

Json Api::load_position(const Json& request) {
  Record record = load_record(positions_.find(file_stem_in(request)), library_).record;
  record.id = fresh_id();
  return {{"id", lobby_.open(std::move(record))->id()}};
}

}  // namespace parlor::host
