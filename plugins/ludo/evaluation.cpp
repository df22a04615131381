// Judges the race in pips: what each token has gained, less what it may lose to a capture. Each
// function takes either class of rules, so that the usual game pays for no house rule.
#include "usual_rules.hpp"

namespace ludo {

using namespace parlor;

namespace {

// Worths are in sixteenths of a pip.
constexpr int pip = 16;
constexpr int reaching_lane = 6 * pip;
constexpr int reaching_home = 10 * pip;
constexpr int opening_lane = 40 * pip;
constexpr int worth_per_point = 4;  // of the evaluation

// By the number of rolls that bring a token out: the fewer, the longer it would have waited.
constexpr std::array<int, six + 1> leaving_base{0,       20 * pip, 12 * pip, 9 * pip,
                                                7 * pip, 6 * pip,  5 * pip};

// The chance in 216 that one turn can carry a token exactly so far: with any one of its dice, or
// with sixes and what follows them.
constexpr std::array<int, 18> hit_chances{0, 43, 43, 43, 43, 43, 35, 7, 7,
                                          7, 7,  7,  5,  1,  1,  1,  1, 1};

bool is_closed(const auto& rules, const State& state, int seat) {
  return rules.house().capture_first && state.is_lane_closed(seat);
}

bool ends_lap(const auto& rules, int progress) {
  return rules.house().capture_first && progress == end_of_lap;
}

int token_worth(const auto& rules, const State& state, int seat, int progress) {
  if (progress == in_base) return 0;
  const int out = leaving_base[rules.house().enter_on.count()];
  if (ends_lap(rules, progress)) return out;
  // Before a closed lane, a token may have to run its lap again.
  if (progress <= last_on_track) {
    return out + (progress * (is_closed(rules, state, seat) ? pip / 2 : pip));
  }
  // Steps in the lane gain nothing if home takes one exact roll wherever the token stands. It is
  // better kept to absorb awkward dice.
  const int pips = rules.house().finish == Finish::any ? progress : last_on_track;
  return out + (pips * pip) + reaching_lane + (progress == home ? reaching_home : 0);
}

// The chance in 216 that a token from the base lands so many steps after its entry square.
int entering_chance(const auto& rules, int steps) {
  const Bits<1> rolls = rules.house().enter_on;
  const bool by_six = rolls.has(six) && steps + six < std::ssize(hit_chances);
  const int by_others = steps == 0 ? (rolls - Bits<1>::of(six)).count() * hit_chances[1] : 0;
  return (by_six ? hit_chances[steps + six] : 0) + by_others;
}

// From how far behind a square the rival may come, before a blockade stands in its way.
int clear_run(const Rules& rules, const State& state, int rival, int square) {
  int run = track_length;
  for (const int barred : rules.barred_to(state, rival)) {
    run = std::min(run, (square - barred + track_length) % track_length);
  }
  return run;
}

// The chance in 216 that this rival lands on a square.
int threat(const auto& rules, const State& state, int rival, int square) {
  const int target = rules.steps_to(rival, square);
  const bool laps = is_closed(rules, state, rival);
  if (target > last_on_track && !laps) return 0;
  const int run = rules.house().blockades ? clear_run(rules, state, rival, square) : track_length;
  const int reach = std::min<int>(run, hit_chances.size() - 1);
  int chance = 0;
  bool waits_in_base = false;
  for (const int hunter : state.progress[rival]) {
    waits_in_base |= hunter == in_base;
    // It is below zero for a token that has left the track, or passed the square for good.
    int distance = target - (ends_lap(rules, hunter) ? -1 : hunter);
    if (laps && distance < 0 && hunter <= last_on_track) distance += track_length;
    if (distance > 0 && distance <= reach) chance += hit_chances[distance];
  }
  return chance + (waits_in_base && target < run ? entering_chance(rules, target) : 0);
}

// The chance in 216 that a rival lands on this seat's token at that progress.
int danger(const auto& rules, const State& state, int seat, int progress) {
  if (progress > last_on_track && !ends_lap(rules, progress)) return 0;
  const int square = rules.track_square(seat, progress);
  if (rules.house().is_safe(square)) return 0;  // spares the search for occupants
  if (!rules.occupants(state, square).is_lone()) return 0;
  int chance = 0;
  for (int rival = 0; rival < rules.players(); ++rival) {
    if (rules.house().are_rivals(seat, rival)) chance += threat(rules, state, rival, square);
  }
  return std::min(chance, 180);
}

int seat_worth(const auto& rules, const State& state, int seat) {
  // A seat that is yet to move may still run from danger.
  const int exposure = seat == state.seat ? 2 * 216 : 216;
  int worth = rules.house().capture_first && !state.is_lane_closed(seat) ? opening_lane : 0;
  for (const int progress : state.progress[seat]) {
    const int gained = token_worth(rules, state, seat, progress);
    worth += gained - (gained * danger(rules, state, seat, progress) / exposure);
  }
  if (seat != state.seat) return worth;
  const Hand& hand = state.hand;
  const bool will_roll = !hand.complete || hand.rolls_again;
  return worth + (pip * ((hand.sixes * 10) + hand.plain + (will_roll ? 4 : 0)));
}

// For a seat that has taken this rank.
int rank_value(int rank, int players) {
  return rank == 1 ? 2000 : 120 * (players + 1 - (2 * rank));
}

int evaluation(const auto& rules, const State& state, int seat) {
  const int players = rules.players();
  if (rules.house().teams) {
    int lead = 0;
    for (int other = 0; other < players; ++other)
      lead += seat_worth(rules, state, other) * (rules.house().are_rivals(seat, other) ? -1 : 1);
    return lead / worth_per_point / 2;
  }
  if (state.ranks[seat] != 0) return rank_value(state.ranks[seat], players);
  int best_rival = 0;
  for (int rival = 0; rival < players; ++rival) {
    if (!rules.house().are_rivals(seat, rival) || state.ranks[rival] != 0) continue;
    best_rival = std::max(best_rival, seat_worth(rules, state, rival));
  }
  const int lead = (seat_worth(rules, state, seat) - best_rival) / worth_per_point;
  if (state.finished == 0) return lead;
  // No lead is worth as much as the best rank that is left.
  return rank_value(state.finished + 1, players) - 400 + std::min(lead / 2, 399);
}

MoveTraits traits_of(const auto& rules, const State& state, Move move) {
  if (!state.hand.complete) return {};
  const int seat = state.seat;
  const int from = state.progress[seat][token_of(move)];
  const int to = rules.advanced(state, from, die_of(move));
  int gain = token_worth(rules, state, seat, to) - token_worth(rules, state, seat, from);
  const auto hit = rules.victim(state, to);
  if (hit) {
    gain += token_worth(rules, state, hit->seat, state.progress[hit->seat][hit->token]);
    if (is_closed(rules, state, seat)) gain += opening_lane;
  }
  return {.forcing = hit.has_value(), .promise = gain / worth_per_point};
}

}  // namespace

int Rules::evaluate(const State& state, int seat) const { return evaluation(*this, state, seat); }

int UsualRules::evaluate(const State& state, int seat) const {
  return evaluation(*this, state, seat);
}

MoveTraits Rules::traits(const State& state, Move move) const {
  return traits_of(*this, state, move);
}

MoveTraits UsualRules::traits(const State& state, Move move) const {
  return traits_of(*this, state, move);
}

}  // namespace ludo
