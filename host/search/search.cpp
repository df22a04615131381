#include "search/search.hpp"

#include "search/alpha_beta.hpp"

namespace parlor::host {
namespace {

constexpr int infinity = AlphaBeta::infinity;

// Searches each root move to one depth, and brings the best to the front.
AlphaBeta::Value search_root(AlphaBeta& tree, std::vector<Move>& moves, int depth,
                             const Meter& meter) {
  AlphaBeta::Value best{-infinity, true};
  for (auto move = moves.begin(); move != moves.end(); ++move) {
    AlphaBeta::Value found{infinity, true};
    if (move != moves.begin()) found = tree.try_root_move(*move, depth, best.value, best.value + 1);
    if (found.value > best.value) found = tree.try_root_move(*move, depth, best.value, infinity);
    if (meter.is_spent()) break;
    best.is_final = best.is_final && found.is_final;
    if (found.value <= best.value) continue;
    best.value = found.value;
    std::rotate(moves.begin(), move, move + 1);
  }
  return best;
}

Move deepen(AlphaBeta& tree, const Root& root, int deepest, const Meter& meter,
            const Control& control) {
  tree.set_root(root.state);
  std::vector<Move> moves = tree.root_moves(root.seed);
  std::erase_if(moves, [&](Move move) { return !control.allows(move); });
  for (int depth = 1; depth <= deepest; ++depth) {
    const Move reported = moves.front();
    const auto [value, is_final] = search_root(tree, moves, depth, meter);
    if (meter.is_spent() && moves.front() == reported) break;
    const int plies_to_end = AlphaBeta::is_decisive(value) ? AlphaBeta::win - std::abs(value) : 0;
    if (control.report) {
      control.report({depth, value, value > 0 ? plies_to_end : -plies_to_end, meter.nodes(),
                      tree.expected_line(moves.front(), depth)});
    }
    if (meter.is_spent()) break;
    // A forced move needs a value for the report, but no thought.
    if (is_final || root.moves.size() == 1 || (plies_to_end > 0 && plies_to_end <= depth)) break;
  }
  return moves.front();
}

// A win in one imagined game must not outweigh all the others.
int tempered(int value) {
  constexpr int most = 5000;
  if (!AlphaBeta::is_decisive(value)) return std::clamp(value, -most, most);
  return value + (value > 0 ? 1 : -1) * (most + 2 * AlphaBeta::max_plies - AlphaBeta::win);
}

Move deepen_in_imagined_games(AlphaBeta& tree, const Root& root, int deepest, const Meter& meter) {
  constexpr int imagined_games = 6;
  Random random(root.seed);
  std::vector<std::pair<State, std::uint64_t>> games;
  for (int game = 0; game < imagined_games; ++game) {
    State state = root.imagined(random.next());
    games.emplace_back(std::move(state), random.next());
  }
  tree.set_root(games.front().first);
  std::vector<std::pair<int, Move>> totals;
  for (const Move move : tree.root_moves(random.next())) totals.emplace_back(0, move);

  // Each round searches the moves in the order of the last, so a round that is cut short counts
  // too. From the third on, it drops the worst quarter.
  for (int depth = 1; depth <= deepest && totals.size() > 1 && !meter.is_spent(); ++depth) {
    auto done = totals.begin();
    for (; done != totals.end(); ++done) {
      done->first = 0;
      for (const auto& [state, luck] : games) {
        tree.set_root(state, luck);
        done->first += tempered(tree.try_root_move(done->second, depth, -infinity, infinity).value);
      }
      if (meter.is_spent()) break;
    }
    std::stable_sort(totals.begin(), done,
                     [](const auto& a, const auto& b) { return a.first > b.first; });
    if (depth >= 2) totals.resize(totals.size() - (totals.size() / 4));
  }
  return totals.front().second;
}

}  // namespace

std::string obstacle_to_search(const Rules& rules) {
  const Outline& outline = rules.outline();
  return rules.seat_count() != 2    ? counted(rules.seat_count(), "seat")
         : !rules.sides().is_duel() ? "a team"
         : outline.chance           ? "chance"
         : outline.secrets          ? "secrets"
                                    : "";
}

void require_perfect_information(const Rules& rules, std::string_view who) {
  const std::string obstacle = obstacle_to_search(rules);
  if (obstacle.empty()) return;
  throw Error(Code::unsupported, who,
              " needs two seats and neither chance nor secrets, and this game has ", obstacle,
              "; mcts, easy, medium and hard can play it");
}

Move Search::choose(const Root& root, const Control& control) {
  const Budget budget = control.budget_for(budget_);
  Meter meter(budget, control.stop, 32);
  // A fresh table makes the move a function of the position and the seed. Few nodes are stored,
  // and a small table is quick to clear.
  constexpr std::uint64_t nodes_per_millisecond = 4000;
  std::uint64_t nodes = budget.nodes.value_or(UINT64_MAX);
  if (budget.time)
    nodes = std::min<std::uint64_t>(nodes, budget.time->count() * nodes_per_millisecond);
  if (budget.depth && *budget.depth < 10)
    nodes = std::min(nodes, std::uint64_t{256} << (2 * *budget.depth));
  table_.reset(nodes / 4, memory_);

  AlphaBeta tree(root, table_, meter, has_forcing_moves_);
  const int deepest = std::min(budget.depth.value_or(INT32_MAX), AlphaBeta::max_plies / 2);
  const Outline& outline = root.rules.outline();
  return outline.chance || outline.secrets ? deepen_in_imagined_games(tree, root, deepest, meter)
                                           : deepen(tree, root, deepest, meter, control);
}

}  // namespace parlor::host
