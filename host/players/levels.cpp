#include "players/levels.hpp"

#include "players/models.hpp"
#include "players/searcher.hpp"
#include "search/mcts.hpp"
#include "search/sample.hpp"
#include "search/search.hpp"

namespace parlor::host {
namespace {

class Careless : public Player {
 public:
  Careless(std::unique_ptr<Player> careful, int percent)
      : careful_(std::move(careful)), percent_(percent) {}

  Move choose(const Session& session, const Control& control) override {
    Random random(mix(session.bot_seed(), 1));
    if (static_cast<int>(random.below(100)) < percent_) return random_move(session, random.next());
    return careful_->choose(session, control);
  }

 private:
  std::unique_ptr<Player> careful_;
  int percent_;
};

// Tree search weighs secrets better, and alpha-beta sees tactics better. With dice they are about
// even, until a model makes each position worth a closer look.
bool suits_search(const Rules& rules, const Sample& sample, bool has_model) {
  const Outline& outline = rules.outline();
  if (!rules.sides().is_duel() || outline.seat_secrets) return false;
  if (outline.secrets) return sample.is_tactical() && (rules.has_evaluation() || has_model);
  return has_model || (rules.has_evaluation() && (!outline.chance || sample.is_tactical()));
}

// The costs are rough nanoseconds, fitted to the games that ship. A level's node counts as 100.
std::unique_ptr<Player> fitting_method(const Level& level, const Rules& rules, Means means) {
  const Sample sample = sample_of(rules);
  const std::uint64_t work = 100 * *means.budget.nodes;
  const std::uint64_t step_cost = 15 + sample.choices + (sample.state_size / 8);
  const std::uint64_t model_cost = means.model ? 20 + (30 * means.model->network().blocks()) : 0;
  const std::uint64_t node_cost =
      60 + (2 * sample.choices) + (sample.state_size * (100 + sample.choices) / 100) + model_cost;
  // Each move is looked at a few times, however large the board.
  const auto spending = [&](std::uint64_t cost, std::uint64_t looks) {
    means.budget.nodes = std::max<std::uint64_t>(work / cost, looks * (sample.choices + 1));
    return means;
  };

  if (suits_search(rules, sample, means.model != nullptr)) {
    // The more a search may leave out in a game, the further a node takes it.
    const int percent = !level.is_evened       ? 100
                        : sample.is_tactical() ? 133
                        : sample.has_promises  ? 280
                                               : 100;
    return as_player(
        Search(spending(node_cost * percent / 100, rules.outline().secrets ? 18 : 3), sample));
  }
  const std::uint64_t descent_cost = (6 * node_cost) - (5 * model_cost);
  if (rules.has_evaluation() || means.model)
    return as_player(Mcts(spending(descent_cost, 2), Mcts::Leaf::evaluation));
  return as_player(
      Mcts(spending(descent_cost + (step_cost * sample.length * 3 / 4), 2), Mcts::Leaf::playout));
}

}  // namespace

std::unique_ptr<Player> make_level(const Level& level, const Rules& rules, Means means) {
  std::unique_ptr<Player> method = fitting_method(level, rules, std::move(means));
  if (level.careless_percent == 0) return method;
  return std::make_unique<Careless>(std::move(method), level.careless_percent);
}

Who analyst_for(const Variant& variant) {
  const Rules& rules = *variant.rules;
  const bool has_model = own_model(variant).model != nullptr;
  return !rules.outline().secrets && suits_search(rules, sample_of(rules), has_model) ? "search"
                                                                                      : "mcts";
}

Move random_move(const Session& session, std::uint64_t seed) {
  const auto count = static_cast<std::uint32_t>(session.moves().size());
  return count == 1 ? session.moves()[0] : session.named_moves()[Random(seed).below(count)].second;
}

}  // namespace parlor::host
