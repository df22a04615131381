// Where alpha-beta's depth ends or chance acts: quiescence, expectation, endgames and evaluation.
#include "model/odds.hpp"
#include "search/alpha_beta.hpp"

namespace parlor::host {
namespace {

constexpr int deepest_quiescence = -12;

}  // namespace

// Follows forcing moves and the answers to threats until the evaluation can be believed.
int AlphaBeta::quiesce(int ply, int depth, Window window) {
  Ply& at = plies_[ply];
  ++guesses_;
  if (depth <= deepest_quiescence) return evaluate(ply);
  const std::optional<Entry> known = recall(ply);
  if (known && window.is_scout() && known->is_enough(window.alpha, window.beta))
    return known->value;

  // Where captures are compulsory, a seat that has only those cannot stand still.
  constexpr std::size_t few = 3;
  const bool is_listed = !at.at.actor.threatened && at.at.move_count <= few;
  if (is_listed) rules_->forcing_moves(at.state, at.moves, at.traits);
  const bool must_move =
      at.at.actor.threatened || (is_listed && at.moves.size() == at.at.move_count);
  const int standing = must_move ? -infinite_value : evaluate(ply);
  if (standing >= window.beta) return standing;

  if (at.at.actor.threatened) {
    rules_->turn(at.state, at.moves);
    if (at.traits.size() < at.moves.size()) at.traits.resize(at.moves.size());
    rules_->traits(at.state, at.moves.all(), at.traits.data());
  } else if (!is_listed) {
    rules_->forcing_moves(at.state, at.moves, at.traits);
  }
  return quiesce_moves(ply, depth, window, standing,
                       known ? std::optional(known->move) : std::nullopt);
}

// The ply has its moves and their traits. `standing` is infinitely bad where it must make one.
int AlphaBeta::quiesce_moves(int ply, int depth, Window window, int standing,
                             std::optional<Move> hint) {
  Ply& at = plies_[ply];
  const bool must_move = standing == -infinite_value;
  at.queue.clear(at.moves.size());
  for (std::size_t i = 0; i < at.moves.size(); ++i) {
    const int promise = at.traits[i].promise;
    if (must_move ||
        (promise >= 0 && standing + (promise * 5 / 4) + margins_.windfall() > window.alpha))
      at.queue.add(i, at.moves[i] == hint ? INT32_MAX : MoveQueue::priority_of(at.traits[i], 0));
  }
  if (at.queue.empty()) return standing;

  int best = standing;
  Move best_move = null_move;
  for (int tried = 0; !at.queue.empty() && best < window.beta; ++tried) {
    const std::size_t index = at.queue.take();
    // A quiet answer or two that hold are enough to show that the threat does not win.
    if (!is_forcing(at.traits[index]) && tried > 1 && !is_decisive(best)) break;
    if (!step(ply, at.moves[index], true)) return 0;
    const int value =
        value_at(ply + 1, depth - 1, {std::max(window.alpha, best), window.beta}, at.at.actor.seat);
    if (value <= best) continue;
    best = value;
    if (value > window.alpha) best_move = at.moves[index];
  }
  if (meter_->is_spent()) return 0;
  remember(ply, {best_move, best, 0, best >= window.beta ? Bound::lower : Bound::upper});
  return best;
}

// The mean share of a win over all outcomes of chance, or over a few where there are many.
int AlphaBeta::expect(int ply, int depth) {
  Ply& at = plies_[ply];
  ++guesses_;
  if (depth <= deepest_quiescence) return evaluate(ply);
  if (const std::optional<Entry> known = recall(ply); known && known->depth >= depth)
    return known->value;

  rules_->turn(at.state, at.moves);
  const std::vector<std::uint32_t> weights = rules_->weights(at.state, at.moves.all());
  const std::size_t most = has_many_rolls_ ? 21 : 3;
  const bool takes_all = weights.size() <= most;
  Random random(at.key);
  float shares = 0;
  float total = 0;
  for (std::size_t i = 0; i < std::min(weights.size(), most); ++i) {
    const Move outcome = at.moves[takes_all ? i : draw_weighted(weights, random)];
    if (!step(ply, outcome, depth > 1 || is_tactical_)) return 0;
    const int value = value_at(ply + 1, depth - 1, Window::whole(), at.at.actor.seat);
    const auto weight = static_cast<float>(takes_all ? weights[i] : 1);
    shares += weight * share_of_lead(static_cast<float>(value));
    total += weight;
  }
  if (meter_->is_spent()) return 0;
  const int value = lead_of_share(shares / total);
  remember(ply, {null_move, value, std::max(depth, 0), Bound::exact});
  return value;
}

// The game itself plays the last few moves out.
int AlphaBeta::finish(int ply, Window window) {
  const Ply& at = plies_[ply];
  const Window leads =
      grading_ ? Window{grading_->lead_near(window.alpha) - 1, grading_->lead_near(window.beta) + 1}
               : Window{-1, 1};
  std::uint64_t nodes = 0;
  const int lead = rules_->finish(at.state, leads.alpha, leads.beta, nodes);
  constexpr int nodes_for_one = 6;
  meter_->count(nodes / nodes_for_one);
  if (grading_) return grading_->value_of(lead);
  const int win = win_value - ply - std::max(at.at.moves_left, 1);
  return lead > 0 ? win : lead < 0 ? -win : 0;
}

int AlphaBeta::evaluate(int ply) {
  Ply& at = plies_[ply];
  if (at.standing == unjudged)
    at.standing = evaluator_.value(*rules_, at.state, at.at.actor.seat, at.at.value);
  return at.standing;
}

int AlphaBeta::outcome(int ply, int seat) const {
  const int lead = rules_->standings(plies_[ply].state).lead_of_first() * (seat == 0 ? 1 : -1);
  if (grading_) return grading_->value_of(lead);
  return lead > 0 ? win_value - ply : lead < 0 ? ply - win_value : 0;
}

}  // namespace parlor::host
