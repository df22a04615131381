#include "search/search.hpp"

#include "os/parallel.hpp"
#include "search/deepening.hpp"

namespace parlor::host {

std::string obstacle_to_search(const Rules& rules, Chance chance) {
  const Outline& outline = rules.outline();
  return rules.seat_count() != 2                       ? counted(rules.seat_count(), "seat")
         : !rules.sides().is_duel()                    ? "a team"
         : outline.chance && chance == Chance::refused ? "chance"
         : outline.secrets                             ? "secrets"
                                                       : "";
}

void require_searchable(const Rules& rules, std::string_view who, Chance chance) {
  const std::string obstacle = obstacle_to_search(rules, chance);
  if (obstacle.empty()) return;
  throw Error(Code::unsupported, who, " needs two seats and ",
              chance == Chance::refused ? "neither chance nor secrets" : "no secrets",
              ", and this game has ", obstacle, "; mcts, easy, medium and hard can play it");
}

Search::Search(Means means, const Sample& sample) : means_(std::move(means)), sample_(sample) {}
Search::Search(Search&&) noexcept = default;
Search::~Search() = default;

Search Search::for_training(Means means, const Sample& sample, const Rules& rules) {
  Search search(std::move(means), sample);
  search.is_training_ = true;
  search.full_score_ = rules.outline().full_score;
  return search;
}

// Without a time, a fresh start makes the move a function of the position and the seed. Few nodes
// are stored, and a small table is quick to clear.
void Search::prepare(const Budget& budget) {
  constexpr std::uint64_t nodes_per_millisecond = 4000;
  std::uint64_t nodes = budget.nodes.value_or(UINT64_MAX / 4);
  if (budget.time)
    nodes = std::min<std::uint64_t>(nodes,
                                    budget.time->count() * nodes_per_millisecond * means_.threads);
  if (budget.depth && *budget.depth < 10)
    nodes = std::min(nodes, std::uint64_t{64} << (2 * *budget.depth));
  if (budget.time || is_training_) {
    table_.renew(2 * nodes, means_.memory);
  } else {
    table_.reset(nodes / 2, means_.memory);
    for (const auto& tree : trees_) tree->forget();
  }
  while (std::ssize(trees_) < means_.threads) {
    trees_.push_back(std::make_unique<AlphaBeta>(
        sample_, means_.model,
        full_score_ > 0 ? std::optional(Grading(full_score_)) : std::nullopt));
  }
}

Move Search::choose(const Root& root, const Control& control) {
  Budget budget = control.budget_for(means_.budget);
  prepare(budget);
  DeepeningPlan plan{.seed = root.seed};
  plan.last_depth = std::min(budget.depth.value_or(INT32_MAX), plan.last_depth);
  if (is_training_) plan.enough_nodes = std::exchange(*budget.nodes, 30 * *budget.nodes) / 2;
  if (budget.nodes) *budget.nodes /= means_.threads;

  const auto run = [&](AlphaBeta& tree, const DeepeningPlan& own, const Control& asked) {
    Meter meter(budget, asked.stop, 32);
    tree.begin(root, table_, meter);
    return root.rules.outline().secrets ? deepen_in_imagined_games(tree, root, own, meter)
                                        : deepen(tree, root, own, meter, asked);
  };
  if (means_.threads == 1) return run(*trees_.front(), plan, control);

  // The other threads search the same root in other orders, and help through the table alone.
  Move chosen = 0;
  std::atomic<bool> is_done = false;
  in_parallel(trees_.size(), means_.threads, [&](std::size_t thread) {
    if (thread > 0) {
      DeepeningPlan own = plan;
      own.seed = mix(plan.seed, thread);
      own.first_depth += static_cast<int>(thread % 2);
      run(*trees_[thread], own, {.stop = &is_done, .only = control.only});
      return;
    }
    const std::unique_ptr<std::atomic<bool>, void (*)(std::atomic<bool>*)> ending(
        &is_done, [](std::atomic<bool>* flag) { *flag = true; });
    chosen = run(*trees_.front(), plan, control);
  });
  return chosen;
}

}  // namespace parlor::host
