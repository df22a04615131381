#include "players/levels.hpp"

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

// The costs are rough nanoseconds, fitted to the games that ship. A level's node counts as 100.
std::unique_ptr<Player> fitting_method(std::uint64_t nodes, const Rules& rules,
                                       std::size_t memory) {
  const Sample sample = sample_of(rules);
  const std::uint64_t work = 100 * nodes;
  const std::uint64_t step_cost = 15 + sample.choices + (sample.state_size / 8);
  const std::uint64_t node_cost =
      60 + (2 * sample.choices) + (sample.state_size * (100 + sample.choices) / 100);
  // Each move is looked at a few times, however large the board.
  const auto budget = [&](std::uint64_t cost, std::uint64_t looks) {
    return Budget{.nodes = std::max<std::uint64_t>(work / cost, looks * (sample.choices + 1))};
  };

  // Tree search weighs luck better, and alpha-beta sees tactics better.
  const bool has_luck = rules.outline().chance || rules.outline().secrets;
  const bool is_mostly_tactics =
      sample.has_forcing_moves && sample.chance_percent < 10 && !rules.outline().seat_secrets;
  if (rules.has_evaluation() && rules.sides().is_duel() && (!has_luck || is_mostly_tactics)) {
    return as_player(Search(budget(node_cost, has_luck ? 18 : 3), memory, sample));
  }
  const std::uint64_t descent_cost = 6 * node_cost;
  if (rules.has_evaluation())
    return as_player(Mcts(budget(descent_cost, 2), Mcts::Leaf::evaluation, memory));
  return as_player(Mcts(budget(descent_cost + (step_cost * sample.length * 3 / 4), 2),
                        Mcts::Leaf::playout, memory));
}

}  // namespace

std::unique_ptr<Player> make_level(const Level& level, const Rules& rules, std::size_t memory) {
  std::unique_ptr<Player> method = fitting_method(level.nodes, rules, memory);
  if (level.careless_percent == 0) return method;
  return std::make_unique<Careless>(std::move(method), level.careless_percent);
}

Move random_move(const Session& session, std::uint64_t seed) {
  const auto count = static_cast<std::uint32_t>(session.moves().size());
  return count == 1 ? session.moves()[0] : session.named_moves()[Random(seed).below(count)].second;
}

}  // namespace parlor::host
