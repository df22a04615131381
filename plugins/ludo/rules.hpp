// The rules of Ludo under any house rules, as Parlor asks for them.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <optional>
#include <parlor/features.hpp>
#include <parlor/standings.hpp>
#include <parlor/view.hpp>
#include <string>
#include <string_view>

#include "house.hpp"
#include "state.hpp"

namespace ludo {

inline constexpr parlor::Bits<1> faces{0b1111110};  // 1 to 6

// Why a die cannot move a token.
enum class Hindrance : std::uint8_t { none, is_home, stays_in_base, overshoots, blockade };

class Rules {
 public:
  using Move = parlor::Move;
  using State = ludo::State;
  using Squares = parlor::Bits<1>;  // of the track

  Rules(int players, int tokens, const House& house)
      : players_(players), tokens_(tokens), house_(house) {}

  parlor::Outline outline() const;

  parlor::Actor turn(const State& state, auto& moves) const {
    if (is_over(state)) return parlor::game_over();
    moves.assign(state.hand.complete ? usable(state) : faces);
    return state.hand.complete ? parlor::turn_of(state.seat) : parlor::chance_for(state.seat);
  }

  // rules.cpp
  State start() const;
  void play(State& state, Move move) const;
  parlor::Standings standings(const State& state) const;

  // notation.cpp
  static std::string name_move(const State& state, Move move);
  Move parse_move(const State& state, std::string_view text) const;

  // events.cpp
  void events(const State& before, Move move, const parlor::Viewer& viewer,
              parlor::Events& events) const;

  // position.cpp
  std::string position(const State& state, const parlor::Viewer& viewer) const;
  State parse_position(std::string_view text, std::uint64_t seed) const;

  // view.cpp
  void view(const State& state, const parlor::Viewer& viewer, parlor::View& view) const;
  std::string board(const State& state, const parlor::Viewer& viewer) const;

  // evaluation.cpp
  int evaluate(const State& state, int seat) const;
  parlor::MoveTraits traits(const State& state, Move move) const;

  // features.cpp
  int action_count() const { return tokens_ * six; }
  static int action_number(const State& /*state*/, Move move) {
    return (token_of(move) * six) + die_of(move) - 1;
  }
  parlor::FeatureLayout feature_layout() const;
  void features(const State& state, int seat, parlor::FeatureRow& row) const;

  int players() const { return players_; }
  int tokens() const { return tokens_; }
  const House& house() const { return house_; }

  // Clockwise from the top left. Two seats sit opposite each other.
  int corner(int seat) const { return players_ == 2 ? 2 * seat : seat; }

  // The square that lies so many steps, less than a lap, after the seat's entry.
  int square_after(int seat, int steps) const {
    const int square = (corner(seat) * quarter) + steps;
    return square < track_length ? square : square - track_length;
  }

  int track_square(int seat, int progress) const {
    return square_after(seat, progress == end_of_lap ? track_length - 1 : progress);
  }

  // How many steps a square lies after the seat's entry.
  int steps_to(int seat, int square) const {
    const int steps = square - (corner(seat) * quarter);
    return steps >= 0 ? steps : steps + track_length;
  }

  // The name of the site on which a token with that progress stands.
  std::string site(TokenId id, int progress) const;

  bool is_over(const State& state) const {
    const auto is_home = [&](int team) { return state.ranks[team] * state.ranks[team + 2] != 0; };
    return house_.teams ? is_home(0) || is_home(1) : state.finished == players_ - 1;
  }

  int tokens_home(const State& state, int seat) const {
    return static_cast<int>(std::ranges::count(state.progress[seat], home)) -
           (max_tokens - tokens_);
  }

  // The rest is in rules.cpp. Where no seat is named, it is the seat to move.

  // The moves that spend a die of the hand.
  parlor::Bits<1> usable(const State& state) const;
  Hindrance hindrance(const State& state, int from, int die, Squares barred) const;

  // A token's progress after so many steps. It is beyond home if the roll must be exact and is not.
  int advanced(const State& state, int from, int steps) const;

  // The squares on which a seat has a blockade, and those on which its rivals have.
  Squares blockades_of(const State& state, int seat) const;
  Squares barred_to(const State& state, int seat) const;

  // The first of the barred squares that a token would step on.
  std::optional<int> first_barred(const State& state, int from, int die, Squares barred) const;

  Occupants occupants(const State& state, int square) const;

  // The token that is sent to base by arriving at that progress.
  std::optional<TokenId> victim(const State& state, int progress) const;

  bool earns_roll(bool captures, int progress) const;

  // The roll is a third 6, and the house punishes that.
  bool is_foul(const Hand& hand, int roll) const;
  // The token that a foul sends back to its base.
  std::optional<int> forfeited_token(const State& state) const;
  // The hand after a roll that is no foul.
  Hand with_roll(Hand hand, int roll) const;

 protected:
  void rank_if_finished(State& state) const {
    if (tokens_home(state, state.seat) == tokens_) state.ranks[state.seat] = ++state.finished;
  }

  // The turn goes to the next seat that has not finished.
  void end_turn(State& state) const {
    state.hand = {};
    do {
      state.seat = state.seat + 1 < players_ ? state.seat + 1 : 0;
    } while (state.ranks[state.seat] != 0);
  }

 private:
  void advance(State& state, int token, int die) const;

  int players_;
  int tokens_;
  House house_;
};

// In turn order.
const std::array<parlor::Seat, max_players>& seats();

// The name of a square's site.
std::string track_site(int square);

}  // namespace ludo
