#include "train/self_play.hpp"

#include "players/searcher.hpp"
#include "search/mcts.hpp"
#include "search/search.hpp"

namespace parlor::host {
namespace {

std::unique_ptr<Player> bot_for(const SelfPlay& plan) {
  const Rules& rules = *plan.variant->rules;
  Means means{.budget = {.nodes = plan.nodes}, .model = plan.model};
  if (obstacle_to_search(rules, Chance::allowed).empty())
    return as_player(Search::for_training(std::move(means), plan.sample, rules));
  constexpr int nodes_for_a_simulation = 4;
  means.budget.nodes =
      std::max<std::uint64_t>(plan.nodes / nodes_for_a_simulation, 2L * plan.sample.choices);
  return as_player(Mcts(std::move(means), plan.model || rules.has_evaluation()
                                              ? Mcts::Leaf::evaluation
                                              : Mcts::Leaf::playout));
}

}  // namespace

SelfPlayed SelfPlay::play(std::uint64_t number) const {
  SelfPlayed played{number, Session(variant, mix(seed, number)), {}};
  Session& game = played.game;
  Random random(game.seed());
  const std::unique_ptr<Player> bot = bot_for(*this);

  // Random moves vary the games, and show the model the bad positions that a search will meet.
  const int varied = sample.has_many_rolls() ? 0 : std::min(sample.varied_after, sample.length / 4);
  int opening = (varied / 2) + static_cast<int>(random.below(varied + 1));
  const std::uint32_t moves_for_one_random = sample.has_forcing_moves || sample.has_many_rolls()
                                                 ? 60
                                                 : std::clamp(sample.length / 2, 3, 20);
  // Little is learnt once a game is decided. Some are played out, lest a wrong opinion last.
  constexpr int decided = 1100;
  constexpr int most_turns = 400;
  const int patience = random.below(8) == 0 ? most_turns : 6;
  for (int turns = 0, sure = 0; !game.is_over() && turns < most_turns && sure < patience &&
                                game.steps().size() < 10 * most_turns;) {
    Opinion& opinion = played.opinions.emplace_back();
    if (game.actor().is_chance()) {
      game.play(game.draw());
      continue;
    }
    Move move = 0;
    if (opening-- <= 0) {
      move = bot->choose(
          game, {.report = [&](const Thought& thought) { opinion.value = thought.value; }});
      sure = std::abs(opinion.value.value_or(0)) >= decided ? sure + 1 : 0;
      ++turns;
    }
    opinion.is_random = opening >= 0 || (opinion.value && random.below(moves_for_one_random) == 0);
    game.play(opinion.is_random ? game.moves()[random.below(game.moves().size())] : move);
  }
  return played;
}

}  // namespace parlor::host
