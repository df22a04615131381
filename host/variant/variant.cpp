#include "variant/variant.hpp"

#include <algorithm>

#include "base/limits.hpp"
#include "base/text.hpp"
#include "variant/convert.hpp"
#include "variant/judging.hpp"
#include "variant/merging.hpp"
#include "variant/parameters.hpp"
#include "variant/shortening.hpp"
#include "variant/yaml.hpp"

namespace parlor::host {
namespace {

Rewards read_rewards(const Value& keys, const Draft& draft, Problems& problems) {
  const auto report = [&](const std::string& path, std::string message) {
    problems.push_back({draft.rewards.follow(path).place, "rewards/" + path, std::move(message)});
  };
  Rewards rewards{.table = keys["table"].present() ? keys["table"].text() : draft.name,
                  .xp = {{1, {2}}, {2, {2, 0}}, {3, {3, 1, 0}}, {4, {5, 3, 1, 0}}}};
  if (keys["table"].present() && (rewards.table.empty() || rewards.table.size() > limits::name)) {
    report("table", cat("a name has 1 to ", limits::name, " characters"));
  }
  for (const Value& row : keys["xp"].items()) {
    const int seats = parse_integer(row.key()).value_or(0);
    if (seats != std::ssize(row.items())) {
      report("xp/" + row.key(), "expected a number of seats as the key, and that many amounts");
      continue;
    }
    rewards.xp[seats].clear();
    for (const Value& amount : row.items()) rewards.xp[seats].push_back(amount.integer());
  }
  return rewards;
}

PlaySettings read_play(const Value& keys, const Draft& draft, Problems& problems) {
  PlaySettings play{.score_on_quit = keys["on_quit"].text() == "score",
                    .lose_on_illegal = keys["on_illegal"].text() == "lose"};
  try {
    if (keys["clock"].present()) play.clock = clock_called(keys["clock"].text());
  } catch (const Error& error) {
    problems.push_back({draft.play.follow("clock").place, "play/clock", error.what()});
  }
  return play;
}

Ranking ranking_of(const Variant& variant) {
  const auto* named = std::ranges::find(ranking_names, variant.reward_keys["leaderboard"].text());
  const auto asked = static_cast<Ranking>(named - ranking_names.begin());
  const bool has_shares = variant.rules && variant.rules->outline().full_score > 0;
  if (named != ranking_names.end() && (asked != Ranking::share || has_shares)) return asked;
  return variant.rules && variant.rules->sides().is_puzzle() ? Ranking::score : Ranking::wins;
}

}  // namespace

const std::vector<Option>& play_declarations() {
  static const std::vector<Option> all{
      option("on_quit", "Whether a game that is quit is kept, or counted as it stands",
             type::choice({"save", "score"})),
      option("on_illegal", "What an illegal move leads to", type::choice({"retry", "lose"})),
      option("clock", "Minutes for each seat and seconds for each move, such as 5+3; or none",
             type::text())};
  return all;
}

const std::vector<Option>& reward_declarations() {
  static const std::vector<Option> all{
      option("leaderboard", "What the leaderboard ranks by",
             type::choice({ranking_names.begin(), ranking_names.end()})),
      option("table", "The leaderboard's name, so that variants can share one", type::text()),
      option("xp", "The points by number of seats or teams, then rank",
             type::map(type::list(type::integer(0, 1'000'000), 1, max_seats)))};
  return all;
}

void Draft::set(std::string_view assignment) {
  const std::size_t equals = assignment.find('=');
  if (equals == 0 || equals == std::string_view::npos) {
    throw Error(Code::bad_argument, "expected KEY=VALUE, not ", quote(assignment));
  }
  // The keys of a map are the user's own words, whose case counts.
  std::string key(trim(assignment.substr(0, equals)));
  key.replace(0, option_of(key).size(), lower(option_of(key)));
  Problems found;
  try {
    Node value = parse_yaml(assignment.substr(equals + 1), "", found);
    value.key = key;
    add_keys(rules, {value});
  } catch (const VariantError& error) {
    if (error.code() == Code::too_large) throw;
  }
  for (Problem& problem : found) {
    problem.path = key;
    problems.push_back(std::move(problem));
  }
}

void Draft::set(std::string_view key, const Value& value) {
  Node node = node_from(value.present() ? value : removal());
  node.key = key;
  add_keys(rules, {node});
  if (!value.present() && option_of(key) == key) rules.items.pop_back();
}

void Draft::set_position(std::string text) {
  position = text.empty() ? Node{} : Node{.kind = Node::Kind::scalar, .text = std::move(text)};
}

int Rewards::xp_for(int sides, int place) const {
  if (place > sides) return 0;
  const auto row = xp.find(sides);
  return row == xp.end() ? sides - place : row->second.at(std::max(place, 1) - 1);
}

Value Variant::changed_options() const {
  Value changed = Value::map();
  for (const Option& option : module().about().options) {
    const Value& value = given[option.name];
    if (value.present() && value != option.default_value) changed.set(option.name, value);
  }
  return changed;
}

Value Variant::changed_keys() const {
  Value keys = Value::map();
  for (const Option& option : module().about().options) {
    // A plain default says nothing, since computed defaults see it too.
    if (given[option.name].present())
      add_differences(keys, option, option.default_value, given[option.name]);
  }
  return keys;
}

Draft Variant::draft() const {
  Draft again{.name = name,
              .game = module().name(),
              .description = description,
              .rules = node_from(given),
              .play = node_from(play_keys),
              .rewards = node_from(reward_keys)};
  again.set_position(position);
  return again;
}

Value typed_options(const Draft& draft, const Module& module, Problems& problems) {
  const std::vector<Option>& declared = module.about().options;
  const Node rules = merged_rules(draft.rules, module, problems);
  return module.complete(
      with_defaults(convert_fields(rules, declared, "", "option", problems), declared));
}

void add_missing_keys(Value& keys, const Draft& draft, const Value& wanted, const Module& module) {
  // A computed default sees the other options, so those come first.
  for (const bool is_computed : {false, true}) {
    Draft so_far{.rules = draft.rules};
    add_keys(so_far.rules, node_from(keys).items);
    Problems ignored;
    const Value had = typed_options(so_far, module, ignored);
    for (const Option& option : module.about().options) {
      if (option.is(PARLOR_OPTION_COMPUTED) == is_computed)
        add_differences(keys, option, had[option.name], wanted[option.name]);
    }
  }
}

bool departs_from(const Draft& origin, const Variant& variant, const Module& module) {
  Draft alike{.rules = origin.rules};
  Draft own{.rules = node_from(variant.given)};
  // Both get the settings, since a parameter that is set takes another shape.
  for (const Option& setting : main_settings(variant.options, module)) {
    alike.set(setting.name, setting.default_value);
    own.set(setting.name, setting.default_value);
  }
  Problems ignored;
  return variant.position != trim(origin.position.text) ||
         typed_options(own, module, ignored) != typed_options(alike, module, ignored);
}

std::map<std::string, std::string> Variant::unusual_options() const {
  Problems ignored;
  const Value usual = typed_options({}, module(), ignored);
  std::map<std::string, std::string> found;
  for (const Value& option : options.items()) {
    if (option != usual[option.key()]) found[option.key()] = to_flow_yaml(option);
  }
  return found;
}

VariantPtr build_variant(const Draft& draft, const Module& module,
                         std::vector<fs::path> model_folders) {
  Problems problems = draft.problems;
  const std::vector<Option>& declared = module.about().options;
  const Node rules = merged_rules(draft.rules, module, problems);
  auto variant = std::make_shared<Variant>(Variant{
      .name = draft.name,
      .description = draft.description.empty() ? module.about().summary : draft.description,
      .given = convert_fields(rules, declared, "", "option", problems),
      .position = std::string(trim(draft.position.text)),
      .play_keys = convert_fields(draft.play, play_declarations(), "play", "key", problems),
      .reward_keys =
          convert_fields(draft.rewards, reward_declarations(), "rewards", "key", problems)});
  variant->model_folders = std::move(model_folders);
  variant->options = module.complete(with_defaults(variant->given, declared));
  variant->play = read_play(variant->play_keys, draft, problems);
  variant->rewards = read_rewards(variant->reward_keys, draft, problems);
  if (draft.table_owner && departs_from(*draft.table_owner, *variant, module)) {
    variant->reward_keys.set("table", {});
    variant->rewards.table = draft.name;
  }
  Judgement judgement = judge_options(draft, module);
  variant->rules = std::move(judgement.rules);
  variant->rewards.ranking = ranking_of(*variant);
  problems.insert(problems.end(), judgement.problems.begin(), judgement.problems.end());

  Code code = Code::bad_option;
  if (variant->rules && draft.position.kind != Node::Kind::null) {
    try {
      variant->rules->parse_position(variant->position, 0);
    } catch (const Error& error) {
      if (error.code() == Code::plugin_fault) throw;
      if (problems.empty()) code = error.code();
      problems.push_back({draft.position.place, "position", error.what()});
    }
  }
  if (!problems.empty()) throw VariantError(std::move(problems), code);
  return variant;
}

std::string variant_file_text(const Variant& variant) {
  const About& about = variant.module().about();
  const Value changed = variant.changed_keys();
  Value file = Value::map();
  file.set("game", about.name);
  if (variant.description != about.summary) file.set("description", variant.description);
  if (!changed.items().empty()) file.set("rules", changed);
  if (!variant.position.empty()) file.set("position", variant.position);
  if (!variant.play_keys.items().empty()) file.set("play", variant.play_keys);
  if (!variant.reward_keys.items().empty()) file.set("rewards", variant.reward_keys);
  return to_block_yaml(file);
}

}  // namespace parlor::host
