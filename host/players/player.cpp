#include "players/player.hpp"

#include <algorithm>

#include "os/text.hpp"
#include "players/levels.hpp"
#include "players/line.hpp"
#include "players/mcts.hpp"
#include "players/outside_engine.hpp"
#include "players/search.hpp"
#include "players/settings.hpp"

namespace parlor::host {
namespace {

constexpr std::uint64_t usual_search_nodes = 200'000;
constexpr std::uint64_t usual_simulations = 10'000;

class RandomBot : public Player {
 public:
  Move choose(const Session& session, const Control& /*control*/) override {
    return random_move(session, session.bot_seed());
  }
};

class GamesOwnBot : public Player {
 public:
  explicit GamesOwnBot(std::size_t index) : index_(index) {}

  Move choose(const Session& session, const Control& /*control*/) override {
    Random random(session.bot_seed());
    const State state = imagined_state(session, random.next());
    return session.rules().choose(state, index_, random.next());
  }

 private:
  std::size_t index_;
};

std::unique_ptr<Player> make_mcts(const Settings& settings, const Rules& rules) {
  const std::string leaf =
      lower(settings.text("leaf").value_or(rules.has_evaluation() ? "evaluation" : "playout"));
  if (leaf != "playout" && (leaf != "evaluation" || !rules.has_evaluation())) {
    throw Error(Code::bad_argument, "leaf is playout",
                rules.has_evaluation() ? " or evaluation" : " in this game", ", not ", quote(leaf));
  }
  return std::make_unique<Mcts>(settings.budget({.nodes = usual_simulations}),
                                leaf == "playout" ? Mcts::Leaf::playout : Mcts::Leaf::evaluation,
                                settings.memory());
}

// The setting that a player's budget has if it names none.
std::optional<std::string> usual_budget(const std::string& name) {
  if (name == "search") return cat("nodes=", usual_search_nodes);
  if (name == "mcts") return cat("sims=", usual_simulations);
  for (const Level& level : levels) {
    if (level.name == name) return cat("nodes=", level.nodes);
  }
  const auto protocol = find_protocol(name);
  if (protocol && protocol != EngineProtocol::gtp) return cat("ms=", usual_engine_time.count());
  return std::nullopt;
}

// A setting with more to spend, if it is part of a budget.
std::optional<std::string> raised(std::string_view setting) {
  const std::size_t equals = setting.find('=');
  const std::string key = lower(trim(setting.substr(0, equals)));
  const auto amount = parse_integer<std::uint64_t>(trim(setting.substr(equals + 1)));
  if (!amount) return std::nullopt;
  if (key == "depth") return cat(key, '=', *amount + 2);
  if (key == "nodes" || key == "sims" || key == "ms") return cat(key, '=', *amount * 8);
  return std::nullopt;
}

}  // namespace

Budget Control::budget_for(const Budget& own) const {
  const auto least = [](const auto& a, const auto& b) { return a && (!b || *a < *b) ? a : b; };
  const Budget& wanted = budget ? *budget : own;
  return {least(wanted.depth, limit.depth), least(wanted.nodes, limit.nodes),
          least(wanted.time, limit.time)};
}

std::string stronger_than(std::string_view who) {
  const std::size_t colon = std::min(who.find(':'), who.size());
  const std::string name = lower(who.substr(0, colon));
  std::vector<std::string> settings;
  bool has_budget = false;
  if (colon + 1 < who.size()) {
    for (const std::string_view setting : split(who.substr(colon + 1), ',')) {
      const std::optional<std::string> more = raised(setting);
      has_budget = has_budget || more;
      settings.push_back(more.value_or(std::string(setting)));
    }
  }
  if (!has_budget) {
    const std::optional<std::string> usual = usual_budget(name);
    if (!usual) return std::string(default_bot);
    settings.push_back(*raised(*usual));
  }
  return cat(name, ':', join(settings, ","));
}

bool is_engine(std::string_view who) {
  return find_protocol(who.substr(0, who.find(':'))).has_value();
}

std::vector<std::string> bot_names(const Variant& variant) {
  std::vector<std::string> names{"random"};
  for (const Level& level : levels) names.emplace_back(level.name);
  const std::vector<std::string>& own = variant.module().about().bots;
  names.insert(names.end(), own.begin(), own.end());
  return names;
}

std::unique_ptr<Player> make_player(std::string_view who, const Variant& variant, Engines engines) {
  const std::size_t colon = who.find(':');
  const std::string name = lower(who.substr(0, colon));
  const std::string_view rest = colon == std::string_view::npos ? "" : who.substr(colon + 1);
  const Rules& rules = *variant.rules;

  if (const auto protocol = find_protocol(name)) {
    if (engines == Engines::refused) {
      throw Error(Code::unsupported,
                  "an outside engine plays only where the command line names it");
    }
    return make_outside_engine(*protocol, rest, variant);
  }
  if (name == "search") {
    const Settings settings(name, rest, {"depth", "nodes", "ms", "mb"});
    require_perfect_information(rules, name);
    return std::make_unique<Search>(settings.budget({.nodes = usual_search_nodes}),
                                    settings.memory());
  }
  if (name == "mcts") return make_mcts(Settings(name, rest, {"sims", "ms", "leaf", "mb"}), rules);
  for (Level level : levels) {
    if (level.name != name) continue;
    const Settings settings(name, rest, {"nodes", "mb"});
    level.nodes = *settings.budget({.nodes = level.nodes}).nodes;
    return make_level(level, rules, settings.memory());
  }

  const std::vector<std::string>& own = variant.module().about().bots;
  const auto found = std::find_if(own.begin(), own.end(),
                                  [&](const std::string& bot) { return lower(bot) == name; });
  if (name != "random" && found == own.end()) {
    std::vector<std::string> names = bot_names(variant);
    names.insert(names.end(), {"search", "mcts"});
    throw Error(Code::bad_argument, quote(name), " is no bot; use ", listed(names));
  }
  const Settings none(name, rest, {});
  if (name == "random") return std::make_unique<RandomBot>();
  return std::make_unique<GamesOwnBot>(found - own.begin());
}

}  // namespace parlor::host
