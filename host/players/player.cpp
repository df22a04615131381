#include "players/player.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "engines/outside_engine.hpp"
#include "players/levels.hpp"
#include "players/models.hpp"
#include "players/searcher.hpp"
#include "players/settings.hpp"
#include "search/mcts.hpp"
#include "search/search.hpp"

namespace parlor::host {
namespace {

constexpr std::uint64_t usual_search_nodes = 200'000;
constexpr std::uint64_t usual_simulations = 10'000;
constexpr Milliseconds usual_engine_time(100);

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
    const State state = root_of(session).imagined(random.next());
    return session.rules().choose(state, index_, random.next());
  }

 private:
  std::size_t index_;
};

Means means_of(const Who& who, const Settings& settings, const Variant& variant,
               const Budget& usual) {
  Means means = settings.means(usual);
  means.model = model_of(who, variant).model;
  return means;
}

std::unique_ptr<Player> make_mcts(const Who& who, const Variant& variant) {
  const Settings settings(who, {"sims", "ms", "leaf", "mb", "model", "threads"});
  Means means =
      means_of(who, settings, variant, {.nodes = usual_simulations, .yields_to_clock = true});
  const bool can_evaluate = variant.rules->has_evaluation() || means.model;
  const std::string leaf =
      lower(settings.text("leaf").value_or(can_evaluate ? "evaluation" : "playout"));
  if (leaf != "playout" && (leaf != "evaluation" || !can_evaluate)) {
    throw Error(Code::bad_argument, "leaf is playout",
                can_evaluate ? " or evaluation" : " in this game", ", not ", quote(leaf));
  }
  return as_player(
      Mcts(std::move(means), leaf == "playout" ? Mcts::Leaf::playout : Mcts::Leaf::evaluation));
}

class EnginePlayer : public Player {
 public:
  explicit EnginePlayer(std::unique_ptr<OutsideEngine> engine) : engine_(std::move(engine)) {}
  Move choose(const Session& session, const Control& control) override {
    return engine_->choose(session, control);
  }
  void get_ready() override { engine_->get_ready(); }

 private:
  std::unique_ptr<OutsideEngine> engine_;
};

// The same player, with its budget spelt out if it has one.
Who with_usual_budget(const Who& who) {
  if (who.method() == "search") return who.with("nodes", cat(usual_search_nodes));
  if (who.method() == "mcts") return who.with("sims", cat(usual_simulations));
  for (const Level& level : levels) {
    if (level.name == who.method()) return who.with("nodes", cat(level.nodes));
  }
  if (who.protocol() && who.protocol() != EngineProtocol::gtp)
    return who.with("ms", cat(usual_engine_time.count()));
  return who;
}

// Nothing if it spells out no budget.
std::optional<Who> with_raised_budget(const Who& who) {
  std::optional<Who> raised;
  for (const auto& [name, value] : who.settings()) {
    const std::string key = lower(name);
    const auto amount = parse_integer<std::uint64_t>(value);
    if (amount && (key == "depth" || key == "nodes" || key == "sims" || key == "ms"))
      raised = raised.value_or(who).with(key, cat(key == "depth" ? *amount + 2 : *amount * 8));
  }
  return raised;
}

}  // namespace

EnginePlan engine_plan(const Who& who) {
  const bool is_gtp = who.protocol() == EngineProtocol::gtp;
  const Settings settings(
      who, is_gtp ? std::vector<std::string>{"ms", "timeout"}
                  : std::vector<std::string>{"ms", "depth", "nodes", "timeout", "option."});
  EnginePlan plan{
      .protocol = *who.protocol(),
      .command = who.command(),
      .budget = settings.budget(
          is_gtp ? Budget{} : Budget{.time = usual_engine_time, .yields_to_clock = true}),
      .options = settings.below("option.")};
  if (const auto time = settings.number("timeout", 1, INT32_MAX))
    plan.timeout = Milliseconds(*time);
  return plan;
}

Who stronger_than(const Who& who) {
  if (const auto raised = with_raised_budget(who)) return *raised;
  return with_raised_budget(with_usual_budget(who)).value_or(default_bot);
}

std::vector<std::string> bot_names(const Variant& variant) {
  std::vector<std::string> names{"random"};
  for (const Level& level : levels) names.emplace_back(level.name);
  const std::vector<std::string>& own = variant.module().about().bots;
  names.insert(names.end(), own.begin(), own.end());
  return names;
}

std::unique_ptr<Player> make_player(const Who& who, const Variant& variant, Engines engines) {
  const std::string& name = who.method();
  const Rules& rules = *variant.rules;

  if (who.protocol()) {
    if (engines == Engines::refused) {
      throw Error(Code::unsupported,
                  "an outside engine plays only where the command line names it");
    }
    return std::make_unique<EnginePlayer>(make_outside_engine(engine_plan(who), variant));
  }
  if (name == "search") {
    const Settings settings(who, {"depth", "nodes", "ms", "mb", "model", "threads"});
    require_searchable(rules, name, Chance::allowed);
    return as_player(Search(
        means_of(who, settings, variant, {.nodes = usual_search_nodes, .yields_to_clock = true}),
        sample_of(rules)));
  }
  if (name == "mcts") return make_mcts(who, variant);
  for (const Level& level : levels) {
    if (level.name != name) continue;
    const Settings settings(who, {"nodes", "mb", "model", "threads"});
    return make_level(level, rules, means_of(who, settings, variant, {.nodes = level.nodes}));
  }

  const std::vector<std::string>& own = variant.module().about().bots;
  const auto found = std::find_if(own.begin(), own.end(),
                                  [&](const std::string& bot) { return lower(bot) == name; });
  if (name != "random" && found == own.end()) {
    std::vector<std::string> names = bot_names(variant);
    names.insert(names.end(), {"search", "mcts"});
    throw Error(Code::bad_argument, quote(name), " is no bot; use ", listed(names),
                ". A person is human or human:NAME");
  }
  const Settings none(who, {});
  if (name == "random") return std::make_unique<RandomBot>();
  return std::make_unique<GamesOwnBot>(found - own.begin());
}

}  // namespace parlor::host
