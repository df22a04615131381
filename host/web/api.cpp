#include "web/api.hpp"

#include <nlohmann/json.hpp>

#include "base/limits.hpp"
#include "base/text.hpp"
#include "os/writing.hpp"
#include "store/store_json.hpp"
#include "table/stakes.hpp"
#include "web/exchange.hpp"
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

  std::size_t step() const { return parse_number(json_text(body_.at("step")), "\"step\""); }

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
      {"POST", "variants/dependents", &Api::variant_dependents},
      {"POST", "variants/rename", &Api::rename_variant},
      {"POST", "variants/remove", &Api::remove_variant},
      {"POST", "drafts/check", &Api::check_draft},
      {"POST", "drafts/edit", &Api::edit_draft},
      {"POST", "drafts/plan", &Api::plan_draft},
      {"POST", "drafts/save", &Api::save_draft},
      {"GET", "scores", &Api::scores},
      {"POST", "profiles/rename", &Api::rename_profile},
      {"POST", "profiles/remove", &Api::remove_profile},
      {"GET", "saves", &Api::saved_games},
      {"POST", "saves/load", &Api::load_copy},
      {"POST", "saves/count", &Api::count_games},
      {"POST", "saves/open", &Api::open_file},
      {"POST", "saves/remove", &Api::remove_save},
      {"GET", "changes", &Api::changes},
      {"POST", "games", &Api::create_game},
      {"GET", "games/ID", &Api::game},
      {"GET", "games/ID/rules", &Api::rules},
      {"GET", "games/ID/frame", &Api::frame},
      {"GET", "games/ID/file", &Api::download},
      {"POST", "games/ID/save", &Api::keep_copy},
      {"POST", "games/ID/rematch", &Api::play_again},
      {"POST", "games/ID/move", &Api::move},
      {"POST", "games/ID/roll", &Api::roll},
      {"POST", "games/ID/undo", &Api::undo},
      {"POST", "games/ID/resign", &Api::resign},
      {"POST", "games/ID/draw", &Api::draw},
      {"POST", "games/ID/hint", &Api::hint},
      {"GET", "games/ID/turn", &Api::turn},
      {"POST", "games/ID/branch", &Api::branch},
      {"POST", "games/ID/review", &Api::start_review},
      {"GET", "games/ID/review", &Api::review},
      {"POST", "games/ID/review/stop", &Api::stop_review},
      {"POST", "games/ID/review/retry", &Api::retry_move},
      {"GET", "games/ID/review/file", &Api::review_file},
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
      lobby_(library_, {.data_folder = library_.folders().data, .pause = settings.pause},
             settings.watches ? [this](const std::string& name) { return workshop_.filed(name); }
                              : RulesWatch::Reader()) {}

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
  return name ? workshop_.tile(*name, true) : workshop_.gallery(call.text("brief") == "true");
}

Json Api::check_draft(const Call& call) {
  Json verdict = workshop_.check(call.body());
  if (verdict["playable"].is_null()) return verdict;
  Record trial{.session = Session(workshop_.build(call.body()), 0)};
  set_stakes(trial, workshop_.filed(trial.session.variant().name));
  verdict["playable"]["leaderboard"] =
      trial.is_practice ? Json() : Json(trial.session.variant().rewards.table);
  return verdict;
}

Json Api::plan_draft(const Call& call) { return filing_.plan(call.body()); }
Json Api::save_draft(const Call& call) { return filing_.save(call.body()); }
Json Api::variant_dependents(const Call& call) { return filing_.dependents(call.body()); }
Json Api::rename_variant(const Call& call) { return filing_.rename(call.body()); }
Json Api::remove_variant(const Call& call) { return filing_.remove(call.body()); }

Json Api::edit_draft(const Call& call) {
  Json verdict = workshop_.edit(call.body());
  Json painted = call.body();
  for (const auto& [name, value] : verdict["painted"].items()) painted["rules"][name] = value;
  verdict["file"] = filing_.status(painted);
  if (const Draft draft = workshop_.read(painted); !draft.description.empty())
    verdict["description"] = draft.description;
  return verdict;
}

Json Api::rename_profile(const Call& call) {
  const std::string name = call.body().at("profile");
  const std::string new_name(trim(call.body().at("name").get<std::string>()));
  store_.rename(name, new_name);
  saves().rename_player(name, new_name);
  return scores(call);
}

Json Api::remove_profile(const Call& call) {
  store_.remove(call.body().at("profile").get<std::string>());
  return scores(call);
}

Json Api::scores(const Call& /*call*/) {
  return {{"profiles", list_json(store_.profiles())},
          {"leaderboards", list_json(store_.leaderboards())}};
}

Json Api::saved_games(const Call& call) {
  std::vector<std::string> faults;
  Json json{{"unfinished", list_json(saves().unfinished(&faults))},

            {"named", list_json(copies_.unfinished(&faults))}};
  if (call.text("finished") == "true") json["finished"] = list_json(saves().finished(&faults));
  json["faults"] = faults;
  return json;
}

Json Api::load_copy(const Call& call) {
  const fs::path file = copies_.find(file_stem_in(call.body()));
  return {{"id", lobby_.open(saves().open(file, library_))->id()}};
}

Json Api::open_file(const Call& call) {
  return {{"id", lobby_.open({imported(call.body(), library_, workshop_)})->id()}};
}

Json Api::count_games(const Call& call) { return {{"games", games_in(call.body(), workshop_)}}; }

Json Api::remove_save(const Call& call) {
  if (call.body().contains("name")) {
    copies_.remove(file_stem_in(call.body()));
  } else {
    lobby_.remove(call.body().at("id").get<std::string>());
  }
  return Json::object();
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
  Lineup lineup = lineup_from(call.body().at("players"), *variant);
  const auto symbols = call.body().value("symbols", std::vector<std::string>());
  for (std::size_t seat = 0; seat < std::min(symbols.size(), lineup.size()); ++seat)
    lineup[seat].symbol = symbols[seat];
  Record record = new_game(variant, seed_.value_or(fresh_seed()), std::move(lineup));
  set_stakes(record, workshop_.filed(variant->name));
  if (call.body().contains("clock"))
    set_clock(record, clock_called(call.body()["clock"].get<std::string>()));
  record.is_practice = record.is_practice || call.body().value("practice", false);
  return start(std::move(record));
}

Json Api::game(const Call& call) {
  const auto holder = call.number("seat", max_seats);
  const SnapshotPtr now = call.table().snapshot();
  Json json =
      game_json(*now, holder ? static_cast<int>(*holder) : no_seat, call.game().step_list());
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

Json Api::download(const Call& call) {
  return exported(call.table().snapshot()->record, call.text("format") == "own", library_);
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
  Asker asker = call.asker();
  if (const int undoer = call.table().snapshot()->undoer(); undoer != no_seat)
    asker.seat = call.body().value("seat", undoer);
  call.table().undo(asker);
  return game(call);
}

Json Api::resign(const Call& call) {
  call.table().resign(call.body().at("seat"));
  return game(call);
}

Json Api::draw(const Call& call) {
  call.table().agree_draw(call.asker());
  return game(call);
}

Json Api::hint(const Call& call) {
  const std::string name = call.table().hint(call.asker());
  Json json = game(call);
  json["hint"] = name;
  return json;
}

Json Api::turn(const Call& call) {
  return turn_json(call.table().snapshot()->record, call.number("step", UINT64_MAX).value_or(0));
}

Json Api::branch(const Call& call) {
  const SnapshotPtr now = call.table().snapshot();
  const std::size_t step = call.step();
  return start(branch_of(now->record, step, seat_for_trial(now->record, step)));
}

Json Api::start_review(const Call& call) { return reviews_.start(call.table().snapshot()->record); }
Json Api::review(const Call& call) { return reviews_.state(call.game().id()); }
Json Api::stop_review(const Call& call) { return reviews_.stop(call.game().id()); }
Json Api::review_file(const Call& call) { return reviews_.file(call.game().id()); }

Json Api::retry_move(const Call& call) {
  return reviews_.try_again(call.game().id(), call.step(),
                            call.body().at("move").get<std::string>());
}

}  // namespace parlor::host
