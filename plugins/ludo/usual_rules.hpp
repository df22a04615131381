// The fast path for a game without house rules. It plays exactly as `Rules` does, but inlines into
// the loops of perft and playouts, and looks at all the tokens of a seat at once.
#pragma once

#include "rules.hpp"

namespace ludo {

class UsualRules : public Rules {
 public:
  UsualRules(int players, int tokens) : Rules(players, tokens, house()) {}

  // A constant, so that code which asks for a house rule compiles to nothing.
  static constexpr House house() { return {}; }

  [[gnu::always_inline]] parlor::Actor turn(const State& state, auto& moves) const {
    if (state.finished == players() - 1) return parlor::game_over();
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
      add_roll(state.hand, static_cast<int>(move));
    }
    if (state.hand.complete && usable(state).empty()) end_turn(state);
  }

  // evaluation.cpp
  int evaluate(const State& state, int seat) const;
  parlor::MoveTraits traits(const State& state, Move move) const;

  static constexpr int advanced(const State& /*state*/, int from, int steps) {
    return from == in_base ? 0 : from + steps;
  }

  Occupants occupants(const State& state, int square) const {
    Occupants all;
    for (int seat = 0; seat < players(); ++seat) {
      // A seat turns into its lane before the last square of its lap.
      const int steps = steps_to(seat, square);
      if (steps <= last_on_track) all.add(seat, TokenSet::at(state.progress[seat], steps));
    }
    return all;
  }

  std::optional<TokenId> victim(const State& state, int progress) const {
    if (progress > last_on_track) return std::nullopt;
    const int square = square_after(state.seat, progress);
    const Occupants there = occupants(state, square);
    if (!house().is_exposed(there, square)) return std::nullopt;
    const TokenId lone = there.lone();
    return lone.seat == state.seat ? std::nullopt : std::optional(lone);
  }

 private:
  // A 6 rolls again, and a third 6 loses the whole turn.
  static void add_roll(Hand& hand, int roll) {
    if (roll != six) {
      hand.plain = static_cast<std::uint8_t>(roll);
      hand.complete = true;
    } else if (++hand.sixes == 3) {
      hand = {.complete = true};
    }
  }

  // Home takes an exact roll, so a die moves only the tokens that it would not carry past.
  static constexpr TokenSet with_room_for(const Tokens& tokens, int die) {
    return TokenSet::up_to(tokens, home - die);
  }

  // Only a 6 brings a token out of its base.
  static parlor::Bits<1> usable(const State& state) {
    const Tokens& tokens = state.progress[state.seat];
    const Hand& hand = state.hand;
    TokenSet by_plain;
    TokenSet by_six;
    if (hand.plain != 0) by_plain = with_room_for(tokens, hand.plain);
    if (hand.sixes != 0) by_six = with_room_for(tokens, six) | TokenSet::at(tokens, in_base);
    return by_plain.moves_with(hand.plain) | by_six.moves_with(six);
  }

  void advance(State& state, int token, int die) const {
    Tokens& tokens = state.progress[state.seat];
    const int progress = advanced(state, tokens[token], die);
    if (const auto hit = victim(state, progress)) state.progress[hit->seat][hit->token] = in_base;
    tokens[token] = static_cast<std::uint8_t>(progress);
    state.hand.remove(die);
    if (progress == home) rank_if_finished(state);
  }
};

}  // namespace ludo
