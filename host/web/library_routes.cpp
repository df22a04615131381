// The routes for what the user keeps: variants, drafts, profiles and saves.
#include "store/store_json.hpp"
#include "table/stakes.hpp"
#include "web/call.hpp"
#include "web/exchange.hpp"
#include "web/game_json.hpp"

namespace parlor::host {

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

}  // namespace parlor::host
