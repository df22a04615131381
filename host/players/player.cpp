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
  return std::make_unique<Mcts>(settings.budget({.nodes = 10'000}),
                                leaf == "playout" ? Mcts::Leaf::playout : Mcts::Leaf::evaluation,
                                settings.memory());
}

}  // namespace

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
    return std::make_unique<Search>(settings.budget({.nodes = 200'000}), settings.memory());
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
