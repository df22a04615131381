// What a model learns from: how far each seat's tokens have come, and the dice in hand.
#include "rules.hpp"

namespace ludo {

using namespace parlor;

namespace {

constexpr int extras_of_seat = (2 * max_tokens) + 2;
constexpr int extras_of_hand = 3 + (six - 1) + 2;

}  // namespace

FeatureLayout Rules::feature_layout() const {
  // Three seats leave a corner empty, so the others lie differently for each.
  return {.planes = 2 * players_,
          .sites = Squares::capacity,
          .extras = (players_ * extras_of_seat) + extras_of_hand,
          .frames = std::vector<SiteImages>(players_ == 3 ? 0 : players_)};
}

void Rules::features(const State& state, int seat, FeatureRow& row) const {
  int pips = 0;
  for (int turn = 0; turn < players_; ++turn) {
    Squares taken;
    Squares shared;
    for (const int progress : state.progress[(seat + turn) % players_]) {
      if (progress == in_base || progress == home) continue;
      const Squares square = Squares::of(progress == end_of_lap ? home : progress);
      shared |= taken & square;
      taken |= square;
      pips += pips_gained(progress);
    }
    row.add_plane(taken);
    row.add_plane(shared);
  }
  for (int turn = 0; turn < players_; ++turn) {
    const int owner = (seat + turn) % players_;
    row.add_count(static_cast<int>(std::ranges::count(state.progress[owner], in_base)), max_tokens);
    row.add_count(tokens_home(state, owner), max_tokens);
    row.add_flag(state.is_lane_closed(owner));
    row.add_flag(owner == state.seat);
    pips += home * tokens_home(state, owner);
  }
  row.add_count(state.hand.sixes, 3);
  for (int die = 1; die < six; ++die) row.add_flag(state.hand.plain == die);
  row.add_flag(state.hand.complete);
  row.add_flag(state.hand.rolls_again);
  row.set_progress(pips, home * tokens_ * players_);
}

}  // namespace ludo
