#include "solver/exact.hpp"

#include "model/evaluator.hpp"
#include "os/parallel.hpp"
#include "search/meter.hpp"
#include "search/transpositions.hpp"
#include "search/values.hpp"

namespace parlor::host {
namespace {

// With so few moves left, the game's own loop is quicker than a table.
constexpr int finishing_moves = 7;
// From here on, a shallow search orders the moves, and threads keep out of each other's way.
constexpr int pondering_moves = 12;
constexpr int moves_for_a_ply = 3;  // of that search
constexpr int reply_cost = 25;      // in the units of the evaluation

// Only a step tells it, so this is one more than after the first move. Below 1 if it is unbounded.
int moves_left_at(const Root& root) {
  State next = root.state;
  return root.rules.step(root.state, root.moves[0], nullptr, false, next).moves_left + 1;
}

// The positions that some thread is working on. A wrong answer only costs time.
class Busy {
 public:
  bool has(std::uint64_t key) const { return slot(key).load(std::memory_order_relaxed) == key; }
  void mark(std::uint64_t key, bool is_busy) {
    slot(key).store(is_busy ? key : 0, std::memory_order_relaxed);
  }

 private:
  std::atomic<std::uint64_t>& slot(std::uint64_t key) const {
    return keys_[mix(key) % keys_.size()];
  }

  mutable std::array<std::atomic<std::uint64_t>, 4096> keys_{};
};

// One thread's search. All its windows are null: it only ever asks whether a lead is reached.
class LeadProver {
 public:
  LeadProver(const Root& root, const Means& means, Transpositions& table, Busy* busy,
             const std::atomic<bool>* stop)
      : rules_(root.rules),
        table_(table),
        busy_(busy),
        meter_({.nodes = *means.budget.nodes / means.threads}, stop, 1024),
        evaluator_(means.model),
        plies_(max_plies + 1) {
    root_.state = root.state;
    root_.at = {rules_.turn(root.state), 0, moves_left_at(root)};
  }

  std::optional<ExactSolution> solve(std::span<const Move> moves, bool wants_lead) {
    int low = -win_value;
    int high = win_value;
    // Each test moves one of the two bounds, and the next is made just beyond that: MTD(f).
    for (int bar = wants_lead ? guess() : 1;
         low < high && (wants_lead || (low < 1 && high > -1));) {
      const int found = test_moves(root_, 0, bar, std::nullopt).lead;
      if (meter_.is_spent()) return std::nullopt;
      (found >= bar ? low : high) = found;
      bar = !wants_lead ? 0 : found >= bar ? found + 1 : found;
    }
    const int lead = wants_lead ? low : low >= 1 ? 1 : high <= -1 ? -1 : 0;
    for (const Move move : moves) {
      Child child;
      step(root_, move, true, child);
      if ((!wants_lead && lead < 0) || test(child, 1, root_.at.actor.seat, lead) >= lead ||
          meter_.is_spent())
        return meter_.is_spent() ? std::nullopt : std::optional(ExactSolution{lead, move});
    }
    throw rules_.module().fault(
        "`most_moves_left` or `lead_ceiling` is wrong, or two states share a key");
  }

 private:
  struct Child {
    State state;
    Arrival at;
    std::uint64_t key = 0;
    Move move = 0;
  };
  struct Ply {
    Moves moves;
    std::vector<Traits> traits;
    std::vector<Child> children;
    std::vector<std::pair<int, const Child*>> order;
  };
  struct Found {
    int lead = -win_value;
    Move move = 0;
  };

  void step(const Child& from, Move move, bool evaluates, Child& to) {
    const parlor_line_of_play line{&to,
                                   [](void* child, std::uint64_t key, std::uint32_t*,
                                      std::uint32_t*) { static_cast<Child*>(child)->key = key; },
                                   {}};
    if (to.state.size() == 0) to.state = from.state;
    meter_.tick();
    to.at = rules_.step(from.state, move, &line, evaluates && rules_.has_evaluation(), to.state);
    to.move = move;
  }

  int final_lead(const Child& end, int seat) const {
    const int lead = rules_.standings(end.state).lead_of_first();
    return seat == 0 ? lead : -lead;
  }

  // A lead that `seat` reaches at least, if it is `bar` or more; else one that it reaches at most.
  int test(const Child& at, int ply, int seat, int bar) {
    if (at.at.actor.is_over()) return final_lead(at, seat);
    if (at.at.actor.seat != seat) return -test(at, ply, at.at.actor.seat, 1 - bar);
    if (at.at.has_at_most(finishing_moves)) {
      std::uint64_t nodes = 0;
      const int lead = rules_.finish(at.state, bar - 1, bar, nodes);
      meter_.count(nodes);
      return lead;
    }
    const std::optional<Transpositions::Entry> known = table_.find(at.key);
    if (known && known->is_enough(bar - 1, bar)) return known->value;
    if (ply + 16 >= max_plies)
      throw Error(Code::too_large, "too many moves are left to solve this");
    if (meter_.is_spent()) return 0;
    const Found found = test_moves(at, ply, bar, known ? std::optional(known->move) : std::nullopt);
    if (meter_.is_spent()) return 0;
    table_.store(at.key, {found.move, found.lead, std::min(at.at.moves_left, 200),
                          Transpositions::bound_of(found.lead, bar - 1, bar)});
    return found.lead;
  }

  Found test_moves(const Child& at, int ply, int bar, std::optional<Move> hint) {
    const int seat = at.at.actor.seat;
    const int left = at.at.moves_left;
    const std::span<Child> children = expand(at, ply, left >= pondering_moves);
    // The table may know a move that is good enough.
    for (const Child& child : children) {
      const auto known = left > finishing_moves + 1 && child.at.actor.is_seat()
                             ? table_.find(child.key)
                             : std::nullopt;
      if (known && child.at.actor.seat != seat && known->bound == Transpositions::Bound::upper &&
          -known->value >= bar)
        return {-known->value, child.move};
    }
    auto& order = put_in_order(at, ply, left, hint);
    Found best;
    const bool shares = busy_ != nullptr && left >= pondering_moves;
    for (std::size_t i = 0; i < order.size() && best.lead < bar && !meter_.is_spent(); ++i) {
      const Child& child = *order[i].second;
      // What another thread is at comes last, when the table may have the answer.
      if (shares && i > 0 && i < children.size() && busy_->has(child.key)) {
        order.emplace_back(0, &child);
        continue;
      }
      if (shares) busy_->mark(child.key, true);
      const int lead = test(child, ply + 1, seat, bar);
      if (shares) busy_->mark(child.key, false);
      if (lead > best.lead) best = {lead, child.move};
    }
    return best;
  }

  std::span<Child> expand(const Child& at, int ply, bool evaluates) {
    Ply& here = plies_[ply];
    rules_.turn(at.state, here.moves);
    if (here.children.size() < here.moves.size()) here.children.resize(here.moves.size());
    for (std::size_t i = 0; i < here.moves.size(); ++i) {
      step(at, here.moves[i], evaluates, here.children[i]);
      table_.prefetch(here.children[i].key);
    }
    return {here.children.data(), here.moves.size()};
  }

  // Fastest first: a move that leaves few replies is quick to prove, and most often good too.
  std::vector<std::pair<int, const Child*>>& put_in_order(const Child& at, int ply, int left,
                                                          std::optional<Move> hint) {
    Ply& here = plies_[ply];
    const int seat = at.at.actor.seat;
    if (here.traits.size() < here.moves.size()) here.traits.resize(here.moves.size());
    rules_.traits(at.state, here.moves.all(), here.traits.data());
    here.order.clear();
    for (std::size_t i = 0; i < here.moves.size(); ++i) {
      const Child& child = here.children[i];
      int merit = here.traits[i].promise - static_cast<int>(child.at.move_count);
      if (left >= pondering_moves) {
        const int depth = std::min((left - pondering_moves) / moves_for_a_ply, 6);
        merit = estimate(child, ply + 1, seat, depth, -win_value, win_value) -
                (reply_cost * static_cast<int>(child.at.move_count));
      }
      here.order.emplace_back(child.move == hint ? INT32_MAX : merit, &child);
    }
    std::ranges::sort(here.order, std::greater());
    return here.order;
  }

  // Plain alpha-beta on the evaluation, for `seat`.
  int estimate(const Child& at, int ply, int seat, int depth, int alpha, int beta) {
    if (at.at.actor.is_over())
      return std::clamp(final_lead(at, seat), -1, 1) * Rules::evaluation_limit;
    if (at.at.actor.seat != seat) return -estimate(at, ply, at.at.actor.seat, depth, -beta, -alpha);
    if (depth == 0) return evaluator_.value(rules_, at.state, seat, at.at.value);
    expand(at, ply, true);
    int best = -win_value;
    for (const auto& [merit, child] : put_in_order(at, ply, 0, std::nullopt)) {
      best =
          std::max(best, estimate(*child, ply + 1, seat, depth - 1, std::max(alpha, best), beta));
      if (best >= beta) break;
    }
    return best;
  }

  // How the game ends if both seats make the moves that look best.
  int guess() {
    Child at = root_;
    for (int ply = 0;
         !at.at.actor.is_over() && !at.at.has_at_most(finishing_moves + 3) && ply < max_plies;
         ++ply) {
      expand(at, 0, true);
      at = *put_in_order(at, 0, pondering_moves + (4 * moves_for_a_ply), std::nullopt)
                .front()
                .second;
    }
    const int seat = root_.at.actor.seat;
    if (!at.at.actor.is_seat() || !at.at.has_at_most(finishing_moves + 3))
      return at.at.actor.is_over() ? final_lead(at, seat) : 0;
    std::uint64_t nodes = 0;
    const int lead = rules_.finish(at.state, -win_value, win_value, nodes);
    return at.at.actor.seat == seat ? lead : -lead;
  }

  const Rules& rules_;
  Transpositions& table_;
  Busy* busy_;
  Meter meter_;
  Evaluator evaluator_;
  Child root_;
  std::vector<Ply> plies_;
};

}  // namespace

bool has_exact_endgame(const Root& root) { return moves_left_at(root) > 0; }

std::optional<ExactSolution> solve_exactly(const Root& root, std::span<const Move> moves,
                                           const Means& means, bool wants_lead) {
  Transpositions table;
  table.reset(std::min(std::uint64_t{2} << std::min(moves_left_at(root), 32), *means.budget.nodes),
              means.memory);
  const auto busy = means.threads > 1 ? std::make_unique<Busy>() : nullptr;

  // All threads solve all of it, and the first to be done ends the others.
  std::atomic<bool> is_done = false;
  std::optional<ExactSolution> solution;
  in_parallel(means.threads, means.threads, [&](std::size_t /*thread*/) {
    const auto found =
        LeadProver(root, means, table, busy.get(), &is_done).solve(moves, wants_lead);
    if (!is_done.exchange(true)) solution = found;
  });
  return solution;
}

}  // namespace parlor::host
