// Times what the command line cannot, through the host's own boundary and the shipped modules.
//
//   bench_loops WORK ARGUMENT VARIANT [KEY=VALUE]... [--benchmark_FLAG]...
#include <benchmark/benchmark.h>

#include <algorithm>
#include <iostream>
#include <map>

#include "players/player.hpp"
#include "variant/library.hpp"

namespace parlor::host {
namespace {

struct Job {
  std::string argument;
  VariantPtr variant;
};

benchmark::Counter per_iteration(std::uint64_t total) {
  return {static_cast<double>(total), benchmark::Counter::kAvgIterations};
}

// Turns that offer a choice, spread evenly over one random game.
std::vector<Session> turns_across_a_game(const VariantPtr& variant, std::size_t count) {
  Session session(variant, 1);
  Random random(1);
  std::vector<std::size_t> choices;
  for (session.settle(); !session.is_over(); session.settle()) {
    const auto move_count = static_cast<std::uint32_t>(session.moves().size());
    if (move_count > 1) choices.push_back(session.steps().size());
    session.play(session.moves()[random.below(move_count)]);
  }
  std::vector<Session> turns(count, session);
  for (std::size_t i = 0; i < count; ++i) turns[i].rewind(choices.at(choices.size() * i / count));
  return turns;
}

// One random game of at most ARGUMENT moves. Chance outcomes count as moves.
void playout(benchmark::State& timer, const Job& job) {
  const Rules& rules = *job.variant->rules;
  const auto limit = static_cast<std::uint32_t>(std::stoul(job.argument));
  const State start = rules.start(0);
  State state;
  std::uint64_t seed = 0;
  std::uint64_t moves = 0;
  while (timer.KeepRunning()) moves += rules.playout(state = start, ++seed, limit);
  timer.counters["count"] = per_iteration(moves);
}

// Perft from the start, to the depth ARGUMENT.
void perft(benchmark::State& timer, const Job& job) {
  const Rules& rules = *job.variant->rules;
  const int depth = std::stoi(job.argument);
  const State start = rules.start(0);
  std::uint64_t leaves = 0;
  while (timer.KeepRunning()) leaves += rules.perft(start, depth);
  timer.counters["count"] = per_iteration(leaves);
}

// The first move of the bot ARGUMENT. The count is of its nodes or simulations.
void first_move(benchmark::State& timer, const Job& job) {
  const auto player = make_player(Who(job.argument), *job.variant);
  std::uint64_t seed = 0;
  std::uint64_t total = 0;
  std::uint64_t nodes = 0;
  const Control control{.report = [&](const Thought& thought) { nodes = thought.nodes; }};
  while (timer.KeepRunning()) {
    Session session(job.variant, ++seed);
    session.settle();
    player->choose(session, control);
    total += nodes;
  }
  timer.counters["count"] = per_iteration(total);
}

// The bot ARGUMENT's moves from the opening to the endgame.
void think(benchmark::State& timer, const Job& job) {
  const std::vector<Session> turns = turns_across_a_game(job.variant, 6);
  const auto player = make_player(Who(job.argument), *job.variant);
  std::chrono::duration<double> longest{};
  while (timer.KeepRunning()) {
    for (const Session& turn : turns) {
      const auto start = Clock::now();
      player->choose(turn, {});
      longest = std::max<decltype(longest)>(longest, Clock::now() - start);
    }
  }
  timer.counters["count"] = static_cast<double>(turns.size());
  timer.counters["longest"] = longest.count();
}

void run(const std::vector<std::string>& words) {
  const std::map<std::string, void (*)(benchmark::State&, const Job&)> works{
      {"playout", playout}, {"perft", perft}, {"first-move", first_move}, {"think", think}};
  if (words.size() < 3 || !works.contains(words[0])) {
    throw std::invalid_argument(
        "expected playout MOVES, perft DEPTH, first-move WHO or think WHO, "
        "then VARIANT [KEY=VALUE]...");
  }
  const Library library(
      {.plugins = {install_prefix() / "lib/parlor/plugins", install_prefix() / "examples/modules"},
       .configs = {shipped("configs")}});
  const Job job{words[1], library.load(words[2], {words.begin() + 3, words.end()})};
  benchmark::RegisterBenchmark(words[0].c_str(), works.at(words[0]), job);
  benchmark::RunSpecifiedBenchmarks();
}

}  // namespace
}  // namespace parlor::host

int main(int argc, char** argv) try {
  benchmark::Initialize(&argc, argv);
  parlor::host::run({argv + 1, argv + argc});
  return 0;
} catch (const std::exception& error) {
  std::cerr << "bench_loops: " << error.what() << '\n';
  return 2;
}
