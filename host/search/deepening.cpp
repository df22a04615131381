#include "search/deepening.hpp"

namespace parlor::host {
namespace {

class Deepening {
 public:
  Deepening(AlphaBeta& tree, const Root& root, std::uint64_t seed, const Meter& meter,
            const Control& control)
      : tree_(tree), meter_(meter), control_(control) {
    tree.set_root(root.state);
    for (const Move move : tree.root_moves(seed)) {
      if (control.allows(move)) choices_.push_back({move});
    }
    lines_ = std::min(control.lines, choices_.size());
  }

  Move best() const { return choices_.front().move; }

  // Returns whether a deeper search could tell more.
  bool search_to(int depth) {
    const Move before = best();
    const std::uint64_t guesses = tree_.guesses();
    for (std::size_t line = 0; line < lines_ && !meter_.is_spent(); ++line) aspire(line, depth);
    // A better move that turned up before the budget ended still counts.
    if (meter_.is_spent() && (best() == before || lines_ > 1)) return false;
    const auto rest = choices_.begin() + static_cast<long>(lines_);
    std::ranges::stable_sort(choices_.begin(), rest, std::greater(), &Choice::value);
    // A move that was hard to refute may be the next best.
    if (depth == 1) {
      std::ranges::stable_sort(rest, choices_.end(), std::greater(), &Choice::bound);
    } else {
      std::ranges::stable_sort(rest, choices_.end(), std::greater(), &Choice::effort);
    }
    report(depth);
    const auto is_settled = [depth](const Choice& choice) {
      return is_decisive(choice.value) && std::abs(plies_to_end(choice.value)) <= depth;
    };
    return !meter_.is_spent() && tree_.guesses() != guesses &&
           !std::all_of(choices_.begin(), rest, is_settled);
  }

 private:
  struct Choice {
    Move move;
    int value = 0;  // when it was last among the best
    int bound = 0;
    std::uint64_t effort = 0;
  };

  // A narrow window around the last value is quicker, and is widened until it holds the new one.
  void aspire(std::size_t line, int depth) {
    const int expected = choices_[line].value;
    int width = tree_.margins().aspiration();
    AlphaBeta::Window window = AlphaBeta::Window::whole();
    if (depth >= 4 && !is_decisive(expected)) window = {expected - width, expected + width};
    for (;; width *= 2) {
      const int value = search_from(line, depth, window);
      if (meter_.is_spent() || (value > window.alpha && value < window.beta)) return;
      if (value <= window.alpha) {
        window.alpha =
            is_decisive(value) ? -infinite_value : std::max(value - width, -infinite_value);
      } else {
        window.beta = is_decisive(value) ? infinite_value : std::min(value + width, infinite_value);
      }
    }
  }

  // Brings the best of the choices from `line` on to that place.
  int search_from(std::size_t line, int depth, AlphaBeta::Window window) {
    int best = -infinite_value;
    const auto first = choices_.begin() + static_cast<long>(line);
    for (auto choice = first; choice != choices_.end() && best < window.beta; ++choice) {
      const std::uint64_t nodes = meter_.nodes();
      const int value =
          tree_.try_root_move(choice->move, static_cast<int>(choice - first), depth, window);
      if (meter_.is_spent()) break;
      choice->effort += meter_.nodes() - nodes;
      choice->bound = value;
      best = std::max(best, value);
      if (value <= window.alpha) continue;
      window.alpha = choice->value = value;
      std::rotate(first, choice, choice + 1);
    }
    return best;
  }

  void report(int depth) {
    for (std::size_t line = 0; line < lines_ && control_.report; ++line) {
      const Choice& choice = choices_[line];
      control_.report({depth, choice.value, plies_to_end(choice.value), meter_.nodes(),
                       tree_.expected_line(choice.move, depth), line});
    }
  }

  AlphaBeta& tree_;
  const Meter& meter_;
  const Control& control_;
  std::vector<Choice> choices_;
  std::size_t lines_ = 1;
};

// A win in one imagined game must not outweigh all the others.
int tempered(int value) {
  constexpr int most = 5000;
  if (!is_decisive(value)) return std::clamp(value, -most, most);
  return value + ((value > 0 ? 1 : -1) * (most + (2 * max_plies) - win_value));
}

}  // namespace

Move deepen(AlphaBeta& tree, const Root& root, const DeepeningPlan& plan, const Meter& meter,
            const Control& control) {
  Deepening deepening(tree, root, plan.seed, meter, control);
  // A forced move needs a value for the report, but no thought.
  const bool is_forced = root.moves.size() == 1 && !control.wants_value;
  for (int depth = plan.first_depth; depth <= plan.last_depth; ++depth) {
    if (!deepening.search_to(depth) || is_forced || meter.nodes() >= plan.enough_nodes) break;
  }
  return deepening.best();
}

Move deepen_in_imagined_games(AlphaBeta& tree, const Root& root, const DeepeningPlan& plan,
                              const Meter& meter) {
  constexpr int imagined_games = 6;
  Random random(plan.seed);
  std::vector<std::pair<State, std::uint64_t>> games;
  games.reserve(imagined_games);
  for (int game = 0; game < imagined_games; ++game) {
    State state = root.imagined(random.next());
    games.emplace_back(std::move(state), random.next());
  }
  tree.set_root(games.front().first);
  std::vector<std::pair<int, Move>> totals;
  for (const Move move : tree.root_moves(random.next())) totals.emplace_back(0, move);

  // Each round searches the moves in the order of the last, so a round that is cut short counts
  // too. From the third on, it drops the worst quarter.
  for (int depth = 1; depth <= plan.last_depth && totals.size() > 1 && !meter.is_spent(); ++depth) {
    auto done = totals.begin();
    for (; done != totals.end(); ++done) {
      done->first = 0;
      for (const auto& [state, deal] : games) {
        tree.set_root(state, deal);
        done->first +=
            tempered(tree.try_root_move(done->second, 0, depth, AlphaBeta::Window::whole()));
      }
      if (meter.is_spent()) break;
    }
    std::stable_sort(totals.begin(), done,
                     [](const auto& a, const auto& b) { return a.first > b.first; });
    if (depth >= 2) totals.resize(totals.size() - (totals.size() / 4));
  }
  return totals.front().second;
}

}  // namespace parlor::host
