#include "players/benchmark.hpp"

#include "players/levels.hpp"
#include "search/search.hpp"

namespace parlor::host {
namespace {

// Turns that offer a choice, spread evenly over the first part of one random game.
std::vector<Session> turns_of_a_game(const VariantPtr& variant) {
  constexpr std::size_t count = 8;
  constexpr std::size_t longest = 80;
  Session session(variant, 1);
  std::vector<std::size_t> choices;
  for (session.settle();
       !session.is_over() && session.steps().size() < 100 * longest && choices.size() < longest;
       session.settle()) {
    if (session.moves().size() > 1) choices.push_back(session.steps().size());
    session.play(random_move(session, session.bot_seed()));
  }
  std::vector<Session> turns;
  for (std::size_t i = 0; i < count && !choices.empty(); ++i)
    turns.push_back(session.until(choices[choices.size() * i / count]));
  return turns;
}

}  // namespace

Benchmark run_benchmark(const VariantPtr& variant) {
  const Rules& rules = *variant->rules;
  const bool can_search = rules.has_evaluation() && obstacle_to_search(rules).empty();
  Benchmark result{can_search ? "search" : "mcts"};
  const auto player = make_player(
      Who(can_search ? "search:nodes=4000000,model=auto" : "mcts:model=auto"), *variant);
  for (const Session& turn : turns_of_a_game(variant)) {
    // A search goes on to the end of the first depth at which it has seen so many.
    constexpr std::uint64_t enough = 200'000;
    std::atomic<bool> stop = false;
    Thought last;
    const auto note = [&](const Thought& thought) {
      if (!stop) last = thought;
      stop = last.nodes >= enough;
    };
    const Clock::time_point start = Clock::now();
    player->choose(turn, {.stop = &stop, .report = note});
    result.time += Clock::now() - start;
    result.nodes += last.nodes;
    const std::string move =
        last.line.empty() ? "" : rules.name_move(turn.state(), last.line.front(), rules.referee());
    result.signature = mix(mix(result.signature, last.nodes),
                           mix(hash_bytes(move.data(), move.size()), last.value));
  }
  return result;
}

}  // namespace parlor::host
