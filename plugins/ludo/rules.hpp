// The rules of Ludo, as Parlor asks for them.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <optional>
#include <parlor/standings.hpp>
#include <parlor/view.hpp>
#include <string>
#include <string_view>
#include <vector>

#include "token_sets.hpp"
#include "tokens.hpp"

namespace ludo {

inline constexpr int six = 6;

inline constexpr int corners = 4;
inline constexpr int track_length = 52;
inline constexpr int quarter = track_length / corners;

// Each entry square is safe, and so is the eighth after it.
constexpr bool is_safe(int square) { return square % quarter == 0 || square % quarter == 8; }

// Only a lone token can be captured: two or more on a square, of any colours, make it safe too.
constexpr bool is_exposed(Occupants there, int square) {
  return there.is_lone() && !is_safe(square);
}

// A token's progress is 0 on its entry square, and these mark the rest of its way.
inline constexpr int last_on_track = 50;
inline constexpr int home = 56;
inline constexpr int in_base = 64;  // beyond home, so that it has room for no die
static_assert(home < in_base && in_base <= max_progress);

constexpr bool is_on_track(int progress) { return progress <= last_on_track; }
constexpr int advanced(int progress, int die) { return progress == in_base ? 0 : progress + die; }

// Home takes an exact roll, so a die moves only the tokens that it would not carry past.
constexpr TokenSet with_room_for(const Tokens& tokens, int die) {
  return TokenSet::up_to(tokens, home - die);
}

// The dice of one turn: at most two sixes, and the roll that was no six.
struct Hand {
  std::uint8_t sixes = 0;
  std::uint8_t plain = 0;  // 0 if it is not rolled yet, or spent
  bool complete = false;   // the rolling is over

  // A 6 rolls again, and a third 6 loses the whole turn.
  void add(int roll) {
    if (roll != six) {
      plain = static_cast<std::uint8_t>(roll);
      complete = true;
    } else if (++sixes == 3) {
      *this = {.complete = true};
    }
  }

  void remove(int die) {
    if (die == six) {
      --sixes;
    } else {
      plain = 0;
    }
  }

  std::vector<int> dice() const {
    std::vector<int> all(sixes, six);
    if (plain != 0) all.push_back(plain);
    return all;
  }
};

class Rules {
 public:
  using Move = parlor::Move;

  struct State {
    // The tokens and the seats that a variant leaves out count as home.
    std::array<Tokens, max_players> progress{};
    std::array<std::uint8_t, max_players> ranks{};  // 0 until all the seat's tokens are home
    std::uint8_t finished = 0;                      // how many seats have a rank
    std::uint8_t seat = 0;
    Hand hand{};
  };

  static parlor::About about();

  explicit Rules(const parlor::Value& options)
      : players_(options["players"].integer()), tokens_(options["tokens"].integer()) {}

  parlor::Outline outline() const;

  State start() const {
    State state;
    for (Tokens& tokens : state.progress) tokens.fill(home);
    for (int seat = 0; seat < players_; ++seat) {
      std::fill_n(state.progress[seat].begin(), tokens_, in_base);
    }
    return state;
  }

  [[gnu::always_inline]] parlor::Actor turn(const State& state, auto& moves) const {
    if (is_over(state)) return parlor::game_over();
    if (!state.hand.complete) {
      moves.assign(faces);
      return parlor::chance_for(state.seat);
    }
    moves.assign(usable(state));
    return parlor::turn_of(state.seat);
  }

  [[gnu::always_inline]] void play(State& state, Move move) const {
    if (state.hand.complete) {
      advance(state, token_of(move), die_of(move));
    } else {
      state.hand.add(static_cast<int>(move));
    }
    if (state.hand.complete && usable(state).empty()) end_turn(state);
  }

  // The seats that are still playing come after those that have finished, by their tokens home.
  parlor::Standings standings(const State& state) const {
    parlor::Standings standings{.reason = "first to bring all tokens home"};
    for (int seat = 0; seat < players_; ++seat) standings.scores[seat] = tokens_home(state, seat);
    for (int seat = 0; seat < players_; ++seat) {
      const auto is_ahead = [&](int score) { return score > standings.scores[seat]; };
      const auto ahead = static_cast<int>(std::ranges::count_if(standings.scores, is_ahead));
      standings.ranks[seat] = state.ranks[seat] != 0 ? state.ranks[seat] : ahead + 1;
    }
    return standings;
  }

  // notation.cpp
  static std::string name_move(const State& state, Move move);
  Move parse_move(const State& state, std::string_view text) const;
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

  int players() const { return players_; }
  int tokens() const { return tokens_; }

  // Clockwise from the top left. Two seats sit opposite each other.
  int corner(int seat) const { return players_ == 2 ? 2 * seat : seat; }

  int track_square(int seat, int progress) const {
    const int square = (corner(seat) * quarter) + progress;
    return square < track_length ? square : square - track_length;
  }

  // The progress that a token of this seat has on a square of the track.
  int progress_at(int seat, int square) const {
    const int progress = square - (corner(seat) * quarter);
    return progress >= 0 ? progress : progress + track_length;
  }

  // The name of the site on which a token with that progress stands.
  std::string site(TokenId id, int progress) const;

  bool is_over(const State& state) const { return state.finished == players_ - 1; }

  int tokens_home(const State& state, int seat) const {
    return static_cast<int>(std::ranges::count(state.progress[seat], home)) -
           (max_tokens - tokens_);
  }

  // The moves that spend a die of the hand. Only a 6 brings a token out of its base.
  static parlor::Bits<1> usable(const State& state) {
    const Tokens& tokens = state.progress[state.seat];
    const Hand& hand = state.hand;
    TokenSet by_plain;
    TokenSet by_six;
    if (hand.plain != 0) by_plain = with_room_for(tokens, hand.plain);
    if (hand.sixes != 0) by_six = with_room_for(tokens, six) | TokenSet::at(tokens, in_base);
    return by_plain.moves_with(hand.plain) | by_six.moves_with(six);
  }

  // The tokens on a square of the track.
  Occupants occupants(const State& state, int square) const {
    Occupants all;
    for (int seat = 0; seat < players_; ++seat) {
      // A seat turns into its lane before the last square of its lap.
      const int progress = progress_at(seat, square);
      if (is_on_track(progress)) all.add(seat, TokenSet::at(state.progress[seat], progress));
    }
    return all;
  }

  // The token that the seat to move sends to base by arriving at that progress.
  std::optional<TokenId> victim(const State& state, int progress) const {
    if (!is_on_track(progress)) return std::nullopt;
    const int square = track_square(state.seat, progress);
    const Occupants there = occupants(state, square);
    if (!is_exposed(there, square)) return std::nullopt;
    const TokenId lone = there.lone();
    return lone.seat == state.seat ? std::nullopt : std::optional(lone);
  }

 private:
  static constexpr parlor::Bits<1> faces{0b1111110};  // 1 to 6

  void advance(State& state, int token, int die) const {
    Tokens& tokens = state.progress[state.seat];
    const int progress = advanced(tokens[token], die);
    if (const auto hit = victim(state, progress)) state.progress[hit->seat][hit->token] = in_base;
    tokens[token] = static_cast<std::uint8_t>(progress);
    state.hand.remove(die);
    if (progress == home && tokens_home(state, state.seat) == tokens_) {
      state.ranks[state.seat] = ++state.finished;
    }
  }

  // The turn goes to the next seat that has not finished.
  void end_turn(State& state) const {
    state.hand = {};
    do {
      state.seat = state.seat + 1 < players_ ? state.seat + 1 : 0;
    } while (state.ranks[state.seat] != 0);
  }

  int players_;
  int tokens_;
};

// In turn order.
const std::array<parlor::Seat, max_players>& seats();

}  // namespace ludo
