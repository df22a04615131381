// Judges the race in pips: what each token has gained, less what it may lose to a capture.
#include "rules.hpp"

namespace ludo {

using namespace parlor;

namespace {

using State = Rules::State;

// Worths are in sixteenths of a pip.
constexpr int pip = 16;
constexpr int leaving_base = 20 * pip;
constexpr int reaching_lane = 6 * pip;
constexpr int reaching_home = 10 * pip;
constexpr int worth_per_point = 4;  // of the evaluation

// The chance in 216 that one turn can carry a token exactly so far: with any one of its dice, or
// with sixes and what follows them.
constexpr std::array<int, 18> hit_chances{0, 43, 43, 43, 43, 43, 35, 7, 7,
                                          7, 7,  7,  5,  1,  1,  1,  1, 1};

// Steps in the lane gain nothing: a token there waits for one exact roll wherever it stands, and
// is better kept to absorb awkward dice.
int token_worth(int progress) {
  if (progress == in_base) return 0;
  if (is_on_track(progress)) return leaving_base + (progress * pip);
  return leaving_base + (last_on_track * pip) + reaching_lane +
         (progress == home ? reaching_home : 0);
}

// The chance in 216 that a rival lands on this seat's token at that progress.
int danger(const Rules& rules, const State& state, int seat, int progress) {
  if (!is_on_track(progress)) return 0;
  const int square = rules.track_square(seat, progress);
  if (is_safe(square)) return 0;  // spares the search for occupants
  if (!is_exposed(rules.occupants(state, square), square)) return 0;
  int chance = 0;
  for (int rival = 0; rival < rules.players(); ++rival) {
    const int target = rules.progress_at(rival, square);
    if (rival == seat || !is_on_track(target)) continue;
    bool waits_in_base = false;
    for (const int hunter : state.progress[rival]) {
      waits_in_base |= hunter == in_base;
      if (hunter < target && target - hunter < std::ssize(hit_chances)) {
        chance += hit_chances[target - hunter];
      }
    }
    if (waits_in_base && target + six < std::ssize(hit_chances))
      chance += hit_chances[target + six];
  }
  return std::min(chance, 180);
}

int seat_worth(const Rules& rules, const State& state, int seat) {
  // A seat that is yet to move may still run from danger.
  const int exposure = seat == state.seat ? 2 * 216 : 216;
  int worth = 0;
  for (const int progress : state.progress[seat]) {
    const int gained = token_worth(progress);
    worth += gained - (gained * danger(rules, state, seat, progress) / exposure);
  }
  if (seat != state.seat) return worth;
  const Hand& hand = state.hand;
  return worth + (pip * ((hand.sixes * 10) + (hand.complete ? hand.plain : 4)));
}

// For a seat that has taken this rank.
int rank_value(int rank, int players) {
  return rank == 1 ? 2000 : 120 * (players + 1 - (2 * rank));
}

}  // namespace

int Rules::evaluate(const State& state, int seat) const {
  if (state.ranks[seat] != 0) return rank_value(state.ranks[seat], players_);
  int best_rival = 0;
  for (int rival = 0; rival < players_; ++rival) {
    if (rival == seat || state.ranks[rival] != 0) continue;
    best_rival = std::max(best_rival, seat_worth(*this, state, rival));
  }
  const int lead = (seat_worth(*this, state, seat) - best_rival) / worth_per_point;
  if (state.finished == 0) return lead;
  // No lead is worth as much as the best rank that is left.
  return rank_value(state.finished + 1, players_) - 400 + std::min(lead / 2, 399);
}

MoveTraits Rules::traits(const State& state, Move move) const {
  if (!state.hand.complete) return {};
  const int from = state.progress[state.seat][token_of(move)];
  const int to = advanced(from, die_of(move));
  const auto hit = victim(state, to);
  const int spoils = hit ? token_worth(state.progress[hit->seat][hit->token]) : 0;
  return {.forcing = hit.has_value(),
          .promise = (token_worth(to) - token_worth(from) + spoils) / worth_per_point};
}

}  // namespace ludo
