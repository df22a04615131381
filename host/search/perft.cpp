#include "search/perft.hpp"

#include "base/text.hpp"
#include "os/parallel.hpp"

namespace parlor::host {
namespace {

struct Job {
  std::size_t root;  // the first move that leads to it
  State state;
  std::uint64_t count = 0;
};

std::vector<Job> one_ply_deeper(const Rules& rules, const std::vector<Job>& jobs) {
  std::vector<Job> deeper;
  Moves moves;
  for (const Job& job : jobs) {
    rules.turn(job.state, moves);
    for (const Move move : moves) rules.play(deeper.emplace_back(job).state, move);
  }
  return deeper;
}

// The ways to complete `turns` turns, of which the first has just had its move number `made`.
std::uint64_t count_turns(const Rules& rules, const State& state, int mover, int turns, int made) {
  constexpr int longest_turn = 500;
  if (made > longest_turn)
    throw Error(Code::too_large, "a turn is longer than the limit of ", longest_turn, " moves");
  const Actor actor = rules.turn(state).actor;
  const bool goes_on = actor.seat == mover && rules.seat_count() > 1;
  if (!goes_on && turns == 1) return 1;
  Moves moves;
  rules.turn(state, moves);
  std::uint64_t count = 0;
  State next;
  for (const Move move : moves) {
    rules.play(next = state, move);
    count +=
        count_turns(rules, next, actor.seat, goes_on ? turns : turns - 1, goes_on ? made + 1 : 1);
  }
  return count;
}

}  // namespace

std::vector<std::uint64_t> divide_by_turns(const Rules& rules, const State& state,
                                           std::span<const Move> moves, int depth, int threads) {
  std::vector<std::uint64_t> counts(moves.size());
  in_parallel(moves.size(), threads, [&](std::size_t number) {
    State next = state;
    rules.play(next, moves[number]);
    counts[number] = count_turns(rules, next, rules.turn(state).actor.seat, depth, 1);
  });
  return counts;
}

std::vector<std::uint64_t> divide(const Rules& rules, const State& state,
                                  std::span<const Move> moves, int depth, int threads) {
  std::vector<std::uint64_t> counts(moves.size());
  std::vector<Job> jobs;
  for (const Move move : moves) rules.play(jobs.emplace_back(Job{jobs.size(), state}).state, move);
  // Many small jobs keep every thread busy to the end.
  constexpr std::size_t jobs_per_thread = 64;
  int left = depth - 1;
  for (; threads > 1 && left > 2 && jobs.size() < jobs_per_thread * threads; --left) {
    jobs = one_ply_deeper(rules, jobs);
  }
  in_parallel(jobs.size(), threads, [&](std::size_t number) {
    jobs[number].count = rules.perft(jobs[number].state, left);
  });
  for (const Job& job : jobs) counts[job.root] += job.count;
  return counts;
}

}  // namespace parlor::host
