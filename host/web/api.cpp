#include "web/api.hpp"

#include <nlohmann/json.hpp>

#include "base/limits.hpp"
#include "base/text.hpp"
#include "os/writing.hpp"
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
  for (const std::string& text : players.get<std::vector<std::string>>()) {
    Who who(text);
    if (!who.is_person() && std::ranges::count(bots, text) == 0) {
      throw Error(Code::bad_argument, quote(text), " cannot be seated from the page, only human, ",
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

ApiReply no_such_route(std::string_view method, std::string_view path) {
  return refusal(404, "not-found", "there is no route " + quote(cat(method, ' ', path)));
}

class Api::Call {
 public:
  Call(const Route& route, const ApiRequest& request, Lobby& lobby) : query_(request.query) {
    if (route.method == "POST") body_ = parse_json(request.body);
    if (route.path.find("ID") != std::string_view::npos) game_ = lobby.find(request.game);
  }

  const Json& body() const { return body_; }
  const LiveGame& game() const { return *game_; }
  Table& table() const { return game_->table(); }

  std::optional<std::string> text(const std::string& key) const {
    const auto found = query_.find(key);
    return found == query_.end() ? std::nullopt : std::optional(found->second);
  }

  std::optional<std::uint64_t> number(const std::string& key, std::uint64_t maximum) const {
    return text(key) ? std::optional(parse_number(*text(key), key, 0, maximum)) : std::nullopt;
  }

  // Unless the body names a seat, it is the person whom the screen serves.
  Asker asker() const {
    return {body_.value("seat", table().snapshot()->person()),
            game_->table_revision(body_.at("revision"))};
  }

 private:
  const std::multimap<std::string, std::string>& query_;
  Json body_;
  LiveGamePtr game_;
};

std::span<const Api::Route> Api::routes() {
  // clang-format off
  static constexpr auto all = std::to_array<Route>({
      {"GET", "variants", &Api::variants},
      {"POST", "drafts/check", &Api::check_draft},
      {"POST", "drafts/edit", &Api::edit_draft},
      {"POST", "drafts/save", &Api::save_draft},
      {"GET", "scores", &Api::scores},
      {"GET", "saves", &Api::saved_games},
      {"POST", "saves/load", &Api::load_copy},
      {"GET", "changes", &Api::changes},
      {"POST", "games", &Api::create_game},
      {"GET", "games/ID", &Api::game},
      {"GET", "games/ID/rules", &Api::rules},
      {"GET", "games/ID/frame", &Api::frame},
      {"POST", "games/ID/save", &Api::keep_copy},
      {"POST", "games/ID/rematch", &Api::play_again},
      {"POST", "games/ID/move", &Api::move},
      {"POST", "games/ID/roll", &Api::roll},
      {"POST", "games/ID/undo", &Api::undo},
      {"POST", "games/ID/resign", &Api::resign},
      {"POST", "games/ID/hint", &Api::hint},
  });
  // clang-format on
  return all;
}

Api::Api(Library library, Listing games, const ApiSettings& settings)
    : library_(std::move(library)),
      seed_(settings.seed),
      workshop_(library_, std::move(games), settings.featured),
      store_(library_.folders().data),
      copies_(library_.folders().data / "named"),
      lobby_(library_, {.data_folder = library_.folders().data, .pause = settings.pause}) {}

ApiReply Api::handle(const Route& route, const ApiRequest& request) {
  if (request.body.size() > limits::http_body) return body_too_large();
  try {
    return {200, json_text((this->*route.answer)(Call(route, request, lobby_)))};
  } catch (const std::exception&) {
    return refusal_reply();
  }
}

Json Api::variants(const Call& call) {
  const auto name = call.text("name");
  return name ? workshop_.tile(*name, true) : workshop_.gallery();
}

Json Api::check_draft(const Call& call) { return workshop_.check(call.body()); }
Json Api::edit_draft(const Call& call) { return workshop_.edit(call.body()); }
Json Api::save_draft(const Call& call) { return {{"file", workshop_.save(call.body()).string()}}; }

Json Api::scores(const Call& /*call*/) {
  return {{"profiles", list_json(store_.profiles())},
          {"leaderboards", list_json(store_.leaderboards())}};
}

Json Api::saved_games(const Call& /*call*/) {
  std::vector<std::string> faults;
  Json json{{"unfinished", list_json(Saves(library_.folders().data).unfinished(&faults))},
            {"named", list_json(copies_.unfinished(&faults))}};
  json["faults"] = faults;
  return json;
}

Json Api::load_copy(const Call& call) {
  const fs::path file = copies_.find(file_stem_in(call.body()));
  return {{"id", lobby_.open(Saves(library_.folders().data).open(file, library_))->id()}};
}

Json Api::changes(const Call& call) {
  const Lobby::Changes now = lobby_.changes(call.number("after", UINT64_MAX), longest_wait);
  return {{"count", now.count}, {"revisions", now.revisions}, {"shared", now.shared}};
}

Json Api::start(Record record) {
  std::vector<std::string> warnings{enrol(record.players, record.session.rules(), store_)};
  std::erase(warnings, "");
  return {{"id", lobby_.open({std::move(record)}, std::move(warnings))->id()}};
}

Json Api::create_game(const Call& call) {
  const VariantPtr variant = workshop_.build(call.body());
  return start(new_game(variant, seed_.value_or(fresh_seed()),
                        lineup_from(call.body().at("players"), *variant)));
}

Json Api::game(const Call& call) {
  const auto holder = call.number("seat", max_seats);
  const SnapshotPtr now = call.table().snapshot();
  Json json =
      game_json(*now, holder ? static_cast<int>(*holder) : no_seat, call.game().move_names());
  json["revision"] = call.game().page_revision(*now);
  json["shared"] = lobby_.is_shared(call.game());
  return json;
}

Json Api::rules(const Call& call) {
  return rule_book_json(call.table().snapshot()->session().variant());
}

Json Api::frame(const Call& call) {
  const SnapshotPtr now = call.table().snapshot();
  return frame_json(*now, call.number("steps", now->session().steps().size()).value_or(0));
}

Json Api::keep_copy(const Call& call) {
  const std::string name = file_stem_in(call.body());
  const fs::path file = copies_.unfinished_file(name);
  make_own_folders(file.parent_path());
  try {
    write_file(file, record_text(call.table().snapshot()->record),
               call.body().value("replace", false) ? with_consent : never_replace);
  } catch (const WouldLose&) {
    throw HttpRefusal(HttpRefusal::exists, "there is a saved position ", quote(name), " already");
  }
  return {{"name", name}};
}

Json Api::play_again(const Call& call) {
  return start(rematch(call.table().snapshot()->record, seed_.has_value()));
}

Json Api::move(const Call& call) {
  call.table().submit(call.asker(), call.body().at("move").get<std::string>());
  return game(call);
}

Json Api::roll(const Call& call) {
  call.table().roll(call.asker());
  return game(call);
}

Json Api::undo(const Call& call) {
  call.table().undo(call.asker());
  return game(call);
}

Json Api::resign(const Call& call) {
  call.table().resign(call.body().at("seat"));
  return game(call);
}

Json Api::hint(const Call& call) {
  const std::string name = call.table().hint(call.asker());
  Json json = game(call);
  json["hint"] = name;
  return json;
}

}  // namespace parlor::host
