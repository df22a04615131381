#include "search/shares.hpp"

#include "model/odds.hpp"
#include "search/mcts.hpp"

namespace parlor::host {

Shares shares_by_evaluation(const Rules& rules, const State& state, int actor,
                            Evaluator& evaluator) {
  const Sides& sides = rules.sides();
  const auto share_of = [&](int seat) {
    return share_of_lead(static_cast<float>(evaluator.value(rules, state, seat)));
  };
  Shares by_side{};
  if (sides.count() == 2) {
    by_side[sides.of(actor)] = share_of(actor);
    by_side[1 - sides.of(actor)] = 1 - by_side[sides.of(actor)];
  }
  for (int side = 0; side < sides.count() && sides.count() != 2; ++side)
    by_side[side] = share_of(sides.first_seat(side));
  Shares shares{};
  for (int seat = 0; seat < rules.seat_count(); ++seat) shares[seat] = by_side[sides.of(seat)];
  return shares;
}

Shares shares_by_rank(const Rules& rules, const Standings& standings) {
  const Sides& sides = rules.sides();
  Shares shares{};
  for (int seat = 0; seat < rules.seat_count(); ++seat) {
    shares[seat] = static_cast<float>(sides.half_points_of(standings.ranks, seat)) /
                   static_cast<float>(sides.most_half_points());
  }
  return shares;
}

PuzzleScale::PuzzleScale(const Root& root, float score_weight) : score_weight_(score_weight) {
  std::array<float, 16> scores{};
  Random random(root.seed);
  for (float& score : scores) {
    State state = root.imagined(random.next());
    root.rules.playout(state, random.next(), longest_playout);
    score = static_cast<float>(root.rules.standings(state).scores[root.seat]);
    usual_ += score / scores.size();
  }
  // Good play is far better than random play, and its scores must still differ.
  const auto [lowest, highest] = std::ranges::minmax(scores);
  spread_ = std::max(highest - lowest, 1.0F);
}

Shares PuzzleScale::shares(const Standings& standings) const {
  const float by_score = share_of_lead(static_cast<float>(standings.scores[0]) - usual_, spread_);
  Shares shares{};
  shares.fill((standings.ranks[0] == 1 ? 1 - score_weight_ : 0) + (score_weight_ * by_score));
  return shares;
}

}  // namespace parlor::host
