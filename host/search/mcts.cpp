#include "search/mcts.hpp"

#include <deque>

#include "os/parallel.hpp"
#include "search/meter.hpp"
#include "search/tree.hpp"

namespace parlor::host {

Mcts::Mcts(Means means, Leaf leaf)
    : means_(std::move(means)),
      leaf_(leaf),
      branches_(means_.threads),
      evaluators_(means_.threads, Evaluator(means_.model)) {}

// The moves from the root of the trees to this one, if it follows from there.
std::optional<std::span<const Move>> Mcts::way_to(const Root& root) const {
  const std::span<const Move> history = root.history;
  if (!kept_ || kept_->history.size() > history.size() ||
      !std::ranges::equal(kept_->history, history.first(kept_->history.size())))
    return std::nullopt;
  const std::span<const Move> way = history.subspan(kept_->history.size());
  // Another game may have begun elsewhere and had the same moves.
  return kept_->start == root.start_key ? std::optional(way) : std::nullopt;
}

Move Mcts::choose(const Root& root, const Control& control) {
  if (root.moves.size() == 1 && !control.wants_value) return root.moves[0];
  Budget budget = control.budget_for(means_.budget);
  // Beyond this, a float no longer adds a share to its total.
  constexpr std::uint64_t most_simulations = 1 << 24;
  budget.nodes = std::min(
      budget.nodes.value_or(budget.depth ? std::uint64_t{1000} * *budget.depth : UINT64_MAX),
      most_simulations);
  *budget.nodes /= means_.threads;

  // Without a time, a fresh tree makes the move a function of the position and the seed.
  const bool may_keep = budget.time && control.only.empty() && !root.rules.outline().secrets &&
                        !root.rules.sides().is_puzzle();
  const auto way = may_keep ? way_to(root) : std::nullopt;
  kept_.reset();
  std::deque<Tree> trees;
  for (int thread = 0; thread < means_.threads; ++thread) {
    Branches& branches = branches_[thread];
    if (way) branches.descend(*way);
    if (!way || branches.nodes[branches.edges[0].node].visits > most_simulations / 2)
      branches.clear();
    trees.emplace_back(root, control, leaf_, branches, evaluators_[thread], root.seed + thread,
                       means_.memory / means_.threads, *budget.nodes);
  }
  const auto report = [&] {
    std::vector<Thought> thoughts = trees.front().conclusions(control.lines);
    if (control.report) std::ranges::for_each(thoughts, control.report);
    return thoughts.front().line.front();
  };

  // Each thread grows a tree of its own, and they vote at the end.
  const Meter fresh(budget, control.stop, leaf_ == Leaf::playout ? 1 : 8);
  in_parallel(trees.size(), means_.threads, [&](std::size_t thread) {
    Meter meter = fresh;
    meter.tick();
    do {
      trees[thread].simulate();
      if (thread == 0 && control.wants_value && meter.nodes() >= 4096 &&
          std::has_single_bit(meter.nodes()))
        report();
    } while (!trees[thread].is_solved() && meter.tick());
  });
  for (std::size_t thread = 1; thread < trees.size(); ++thread) trees.front().absorb(trees[thread]);
  const Move chosen = report();
  if (may_keep) kept_ = {root.start_key, root.history};
  return chosen;
}

}  // namespace parlor::host
