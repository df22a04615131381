// What alpha-beta leaves out, and what it searches less or more deeply.
#include "search/alpha_beta.hpp"

namespace parlor::host {

// A value for a scout's node without a search of its moves, if one can be believed.
std::optional<int> AlphaBeta::cut_early(const Node& node) {
  const Ply& at = plies_[node.ply];
  const auto [alpha, beta] = node.window;
  int standing = at.standing;
  if (node.known && node.known->is_enough(standing, standing) && !is_decisive(node.known->value))
    standing = node.known->value;

  if (node.depth <= margins_.deepest_standing()) {
    const int margin = margins_.standing(node.depth, at.is_improving);
    if (standing - margin >= beta) return (standing + beta) / 2;
    if (!is_tactical_ && has_promises_ && standing + margin <= alpha) return (standing + alpha) / 2;
  }
  if (const std::optional<int> value = cut_by_null_move(node, standing)) return value;
  return is_tactical_ ? std::nullopt : cut_probably(node, standing);
}

// A seat that stands well enough even if it does nothing need not be asked what it would do.
std::optional<int> AlphaBeta::cut_by_null_move(const Node& node, int standing) {
  const Ply& at = plies_[node.ply];
  const int beta = node.window.beta;
  if (node.depth < 3 || standing < beta || at.last == null_move) return std::nullopt;
  Ply& next = plies_[node.ply + 1];
  next.state = at.state;
  if (!rules_->make_null_move(next.state) || !meter_->tick()) return std::nullopt;
  next.at = {rules_->turn(next.state)};
  if (!next.at.actor.is_seat()) return std::nullopt;
  if (rules_->has_evaluation()) next.at.value = rules_->evaluate(next.state, next.at.actor.seat);
  next.key = rules_->key(next.state) ^ deal_;
  next.line_length = at.line_length;
  next.last = null_move;
  next.standing = unjudged;
  const int depth = node.depth - margins_.null_reduction(node.depth, standing - beta);
  const int value = value_at(node.ply + 1, std::max(depth, 0), node.window, at.at.actor.seat, true);
  if (value < beta) return std::nullopt;
  return is_decisive(value) ? beta : value;
}

// ProbCut: a shallow search that ends far outside the window foretells the deep one.
std::optional<int> AlphaBeta::cut_probably(const Node& node, int standing) {
  if (node.depth < 4) return std::nullopt;
  const auto [alpha, beta] = node.window;
  const int depth = node.depth - (2 * ((node.depth + 2) / 4));
  if (standing >= beta) {
    const int high = beta + margins_.probable();
    if (search(node.ply, depth, Window::above(high - 1), true) >= high) return beta;
  } else {
    const int low = alpha - margins_.probable();
    if (search(node.ply, depth, Window::above(low), false) <= low) return alpha;
  }
  return std::nullopt;
}

// A move that alone holds the position is searched more deeply.
int AlphaBeta::extension_of_known_move(const Node& node) {
  const Entry& known = *node.known;
  if (!is_tactical_ || node.depth < 6 || known.depth < node.depth - 3 ||
      known.bound == Bound::upper || is_decisive(known.value) || node.ply >= 2 * root_depth_)
    return 0;
  Ply& at = plies_[node.ply];
  const int bar = known.value - margins_.singular(node.depth);
  Node others{node.ply, (node.depth - 1) / 2, Window::above(bar - 1), node.expects_cut};
  at.excluded = known.move;
  search_moves(others);
  at.excluded.reset();
  if (others.best < bar) return 1;
  return known.value >= node.window.beta ? -1 : 0;
}

// Near the leaves, moves that are most unlikely to matter are not even made.
bool AlphaBeta::is_left_out(Node& node, Move move, Traits traits) {
  Ply& at = plies_[node.ply];
  const int depth = node.depth;
  if (depth > 8 || node.best < -Rules::evaluation_limit || at.at.actor.threatened ||
      has_many_rolls_ || (!is_tactical_ && !(has_promises_ && node.window.is_scout())))
    return false;
  bool is_idle = false;
  if (is_forcing(traits)) {
    is_idle = traits.promise < -margins_.sacrifice(depth);
  } else if (!node.is_thinned && (!is_tactical_ || traits.promise <= 0)) {
    const int rest = std::max(depth - 1 - (margins_.reduction(depth, node.tried) / 256), 0);
    node.is_thinned =
        node.tried >=
            margins_.most_moves(depth, at.is_improving, static_cast<int>(at.moves.size())) ||
        (is_tactical_ && at.standing + margins_.quiet_gain(rest) <= node.window.alpha);
    if (node.is_thinned) {
      at.queue.keep_only([&](std::size_t i) {
        return is_forcing(at.traits[i]) || (is_tactical_ && at.traits[i].promise > 0);
      });
    }
    is_idle = node.is_thinned ||
              (is_tactical_ && (traits.promise < -margins_.sacrifice(rest * rest) / 3 ||
                                history_.score(at.context, move) < -History::limit * depth / 2));
  }
  guesses_ += is_idle ? 1 : 0;
  return is_idle;
}

// The next ply holds what the move leads to.
int AlphaBeta::reduction_of(const Node& node, Move move, Traits traits) const {
  const Ply& at = plies_[node.ply];
  const bool is_scout = node.window.is_scout();
  if (node.tried < (is_scout ? 1 : 2) || (is_forcing(traits) && traits.promise >= 0) ||
      has_many_rolls_)
    return 0;
  int parts = margins_.reduction(node.depth, node.tried) - (is_scout ? 0 : 256);
  if (!is_forcing(traits)) parts -= history_.score(at.context, move) * 256 / History::limit;
  if (is_tactical_) {
    parts += (node.expects_cut ? 256 : 0) + (at.is_improving ? 0 : 128);
    if (plies_[node.ply + 1].at.actor.threatened) parts -= 256;
    if (at.at.actor.threatened || move == at.killer) parts -= 256;
  }
  return parts / 256;
}

}  // namespace parlor::host
