#include "review/luck.hpp"

#include "search/mcts.hpp"
#include "search/shares.hpp"

namespace parlor::host {

LuckMeter::LuckMeter(const Rules& rules, ModelPtr model)
    : rules_(rules), can_evaluate_(model || rules.has_evaluation()), evaluator_(std::move(model)) {}

double LuckMeter::chances(const State& state, int seat, std::uint64_t seed) {
  const Actor actor = rules_.turn(state).actor;
  if (actor.is_over()) return shares_by_rank(rules_, rules_.standings(state))[seat];
  if (can_evaluate_) return shares_by_evaluation(rules_, state, actor.seat, evaluator_)[seat];
  constexpr int playouts = 48;
  double total = 0;
  for (int playout = 0; playout < playouts; ++playout) {
    State end = state;
    rules_.playout(end, mix(seed, playout), longest_playout);
    total += shares_by_rank(rules_, rules_.standings(end))[seat];
  }
  return total / playouts;
}

// An evaluation seldom counts the dice in hand, so the seat first spends them as well as it can.
double LuckMeter::prospects(State state, int seat, std::uint64_t seed) {
  constexpr int longest_turn = 4;
  Moves moves;
  for (int made = 0; can_evaluate_ && made < longest_turn; ++made) {
    if (const Actor actor = rules_.turn(state, moves); !actor.is_seat() || actor.seat != seat) break;
    std::pair<double, State> best{-1, State()};
    for (const Move move : moves) {
      State next = state;
      rules_.play(next, move);
      if (const double found = chances(next, seat, seed); found > best.first) best = {found, next};
    }
    state = std::move(best.second);
  }
  return chances(state, seat, seed);
}

double LuckMeter::of(const Session& game, std::size_t step) {
  const State& before = game.state_before(step);
  const Session::Step& roll = game.steps()[step];
  const auto after = [&](Move outcome) {
    State state = before;
    rules_.play(state, outcome);
    return prospects(std::move(state), roll.actor.seat, step);
  };
  Moves outcomes;
  rules_.turn(before, outcomes);
  const std::vector<std::uint32_t> weights = rules_.weights(before, outcomes.all());
  constexpr std::size_t most = 36;
  const bool takes_all = weights.size() <= most;
  Random random(step);
  double sum = 0;
  double total = 0;
  for (std::size_t i = 0; i < std::min(weights.size(), most); ++i) {
    const double weight = takes_all ? weights[i] : 1;
    sum += weight * after(outcomes[takes_all ? i : draw_weighted(weights, random)]);
    total += weight;
  }
  return after(roll.move) - (sum / total);
}

}  // namespace parlor::host
