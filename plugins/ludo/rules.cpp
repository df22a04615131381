// How a turn is played, with every house rule written plainly.
#include "rules.hpp"

namespace ludo {

using namespace parlor;

State Rules::start() const {
  State state;
  for (Tokens& tokens : state.progress) tokens.fill(home);
  for (int seat = 0; seat < players_; ++seat) {
    std::fill_n(state.progress[seat].begin(), tokens_, in_base);
    if (house_.capture_first) state.closed_lanes |= 1U << seat;
  }
  return state;
}

void Rules::play(State& state, Move move) const {
  Hand& hand = state.hand;
  const int roll = static_cast<int>(move);
  const auto run_of_sixes = static_cast<std::uint8_t>(hand.spent_sixes + 1);
  bool run_goes_on = false;
  if (hand.complete) {
    advance(state, token_of(move), die_of(move));
    run_goes_on = die_of(move) == six;
  } else if (is_foul(hand, roll)) {
    if (const auto token = forfeited_token(state)) state.progress[state.seat][*token] = in_base;
    end_turn(state);
    return;
  } else {
    hand = with_roll(hand, roll);
    run_goes_on = roll == six;
  }

  if (!hand.complete || usable(state).any()) return;
  if (!hand.rolls_again || state.ranks[state.seat] != 0) {
    end_turn(state);
    return;
  }
  hand = {};
  if (run_goes_on && house_.move_each_roll && house_.three_sixes != ThreeSixes::roll_on) {
    hand.spent_sixes = run_of_sixes;
  }
}

// The seats that are still playing come after those that have finished, by their tokens home.
Standings Rules::standings(const State& state) const {
  if (house_.teams) {
    const int ours = tokens_home(state, 0) + tokens_home(state, 2);
    const int theirs = tokens_home(state, 1) + tokens_home(state, 3);
    return Standings::by_score({ours, theirs, ours, theirs}, "first to bring all tokens home");
  }
  Standings standings{.reason = "first to bring all tokens home"};
  for (int seat = 0; seat < players_; ++seat) standings.scores[seat] = tokens_home(state, seat);
  for (int seat = 0; seat < players_; ++seat) {
    const auto is_ahead = [&](int score) { return score > standings.scores[seat]; };
    const auto ahead = static_cast<int>(std::ranges::count_if(standings.scores, is_ahead));
    standings.ranks[seat] = state.ranks[seat] != 0 ? state.ranks[seat] : ahead + 1;
  }
  return standings;
}

bool Rules::is_foul(const Hand& hand, int roll) const {
  return roll == six && hand.sixes + hand.spent_sixes == 2 &&
         house_.three_sixes != ThreeSixes::roll_on;
}

std::optional<int> Rules::forfeited_token(const State& state) const {
  if (house_.three_sixes != ThreeSixes::send_back) return std::nullopt;
  const Tokens& tokens = state.progress[state.seat];
  std::optional<int> foremost;
  for (int token = 0; token < tokens_; ++token) {
    if (!is_on_track(tokens[token])) continue;
    if (!foremost || pips_gained(tokens[token]) > pips_gained(tokens[*foremost])) foremost = token;
  }
  return foremost;
}

Hand Rules::with_roll(Hand hand, int roll) const {
  if (roll != six) return {hand.sixes, static_cast<std::uint8_t>(roll), true};
  // A hand holds three dice at most, so three sixes are spent before the seat rolls on.
  ++hand.sixes;
  hand.complete = hand.rolls_again = house_.move_each_roll || hand.sixes == 3;
  return hand;
}

Bits<1> Rules::usable(const State& state) const {
  const Squares barred = barred_to(state, state.seat);
  Bits<1> moves;
  for (const int die : {int{state.hand.plain}, state.hand.sixes != 0 ? six : 0}) {
    for (int token = 0; die != 0 && token < tokens_; ++token) {
      if (hindrance(state, state.progress[state.seat][token], die, barred) == Hindrance::none) {
        moves.add(static_cast<int>(spend(token, die)));
      }
    }
  }
  return moves;
}

Hindrance Rules::hindrance(const State& state, int from, int die, Squares barred) const {
  if (from == home) return Hindrance::is_home;
  if (from == in_base && !house_.enter_on.has(die)) return Hindrance::stays_in_base;
  const int to = advanced(state, from, die);
  if (to > home && to != end_of_lap) return Hindrance::overshoots;
  return barred.any() && first_barred(state, from, die, barred) ? Hindrance::blockade
                                                                : Hindrance::none;
}

int Rules::advanced(const State& state, int from, int steps) const {
  if (from == in_base) return 0;
  const int to = pips_gained(from) + steps;
  if (to > last_on_track && state.is_lane_closed(state.seat)) {
    return to < track_length ? end_of_lap : to - track_length;
  }
  if (to <= home || house_.finish == Finish::exact) return to;
  return house_.finish == Finish::bounce ? home - (to - home) : home;
}

Rules::Squares Rules::blockades_of(const State& state, int seat) const {
  Squares taken;
  Squares doubled;
  if (!house_.blockades) return doubled;
  for (const int progress : state.progress[seat]) {
    if (!is_on_track(progress)) continue;
    const Squares square = Squares::of(track_square(seat, progress));
    doubled |= taken & square;
    taken |= square;
  }
  return doubled;
}

Rules::Squares Rules::barred_to(const State& state, int seat) const {
  Squares barred;
  for (int other = 0; house_.blockades && other < players_; ++other) {
    if (house_.are_rivals(seat, other)) barred |= blockades_of(state, other);
  }
  return barred;
}

std::optional<int> Rules::first_barred(const State& state, int from, int die,
                                       Squares barred) const {
  for (int step = 1; step <= die; ++step) {
    const int progress = advanced(state, from, step);
    if (!is_on_track(progress)) break;
    if (const int square = track_square(state.seat, progress); barred.has(square)) return square;
  }
  return std::nullopt;
}

Occupants Rules::occupants(const State& state, int square) const {
  Occupants all;
  for (int seat = 0; seat < players_; ++seat) {
    const int steps = steps_to(seat, square);
    all.add(seat, TokenSet::at(state.progress[seat], steps <= last_on_track ? steps : end_of_lap));
  }
  return all;
}

std::optional<TokenId> Rules::victim(const State& state, int progress) const {
  if (!is_on_track(progress)) return std::nullopt;
  const int square = track_square(state.seat, progress);
  const Occupants there = occupants(state, square);
  if (!house_.is_exposed(there, square)) return std::nullopt;
  const TokenId lone = there.lone();
  return house_.are_rivals(lone.seat, state.seat) ? std::optional(lone) : std::nullopt;
}

bool Rules::earns_roll(bool captures, int progress) const {
  return (captures && house_.capture_earns_roll) || (progress == home && house_.home_earns_roll);
}

void Rules::advance(State& state, int token, int die) const {
  Tokens& tokens = state.progress[state.seat];
  const int progress = advanced(state, tokens[token], die);
  const auto hit = victim(state, progress);
  if (hit) {
    state.progress[hit->seat][hit->token] = in_base;
    state.open_lane(state.seat);
  }
  tokens[token] = static_cast<std::uint8_t>(progress);
  state.hand.remove(die);
  if (earns_roll(hit.has_value(), progress)) state.hand.rolls_again = true;
  if (progress == home) rank_if_finished(state);
}

}  // namespace ludo
