// The engine for every variant: the laws, seen through tables.
#pragma once

#include <cstring>
#include <memory>

#include <parlor/repetition.hpp>

#include "general/judgement.hpp"
#include "general/quick_moves.hpp"
#include "laws/history.hpp"
#include "model/planes.hpp"
#include "model/power_ups.hpp"

namespace parlor::chess {

template <int Words>
class GeneralEngine {
 public:
  using Eyes = Tables<Words>;
  using State = typename Eyes::Board;
  using Set = Bits<Words>;

  static bool can_hold(const Variant& variant) {
    return variant.grid.area() <= Set::capacity && variant.pieces.limit() <= Eyes::kinds;
  }

  explicit GeneralEngine(Variant variant)
      : variant_(std::make_shared<const Variant>(std::move(variant))),
        eyes_(*variant_),
        judgement_(*variant_),
        is_quick_(allows_quick_moves(*variant_)),
        minds_chases_(variant_->ending(Condition::perpetual_chase) != nullptr),
        kinds_(kinds_in_play(*variant_)),
        first_count_(max_squares -
                     static_cast<int>(std::ranges::count(variant_->start.board, no_piece))) {}

  const Variant& variant() const { return eyes_.variant(); }

  template <class Moves>
  [[gnu::noinline]] Actor turn(const State& state, Moves& moves) const {
    const Status& status = state.status;
    if (status.verdict) return game_over();
    if (status.pending != Power::none) [[unlikely]] {
      std::array<Move, max_outcomes> room;
      MoveList outcomes(room);
      list_outcomes(variant(), unpack(state), outcomes);
      for (const Move outcome : outcomes.moves()) moves.add(outcome);
      return chance_for(!status.side);
    }
    bool threatened = false;
    if (is_quick_ && QuickMoves<Words, Moves>::can_list(state)) {
      threatened = QuickMoves<Words, Moves>::list(eyes_, state, moves);
    } else {
      PlainMoves<Eyes, Moves>(eyes_, state, moves).list();
      threatened = in_check(eyes_, state, status.side);
    }
    return moves.empty() ? game_over() : turn_of(status.side, threatened);
  }

  bool can_move(const State& state) const {
    MoveCounter counter;
    return !turn(state, counter).is_over();
  }

  [[gnu::noinline]] void play(State& state, Move move) const {
    if (!is_outcome(move)) {
      make(eyes_, state, move);
      state.tallies.last_origin = origin(move);
      state.tallies.last_target = target(move);
    }
    if (variant().has_power_ups) [[unlikely]] {
      feel_power_ups(state, move);
      if (state.status.pending != Power::none) return;
    }
    finish_turn(eyes_, state);
  }

  // Within a game a power-up's square settles its kind, so the key holds no secret.
  std::uint64_t key(const State& state) const {
    const Status& status = state.status;
    std::uint64_t rest = status.side | (static_cast<int>(status.pending) << 1) |
                         (status.pending_square << 4) | ((status.runner + 1) << 12);
    const auto add_word = [&rest](std::uint64_t word) { rest = mix(rest) + word; };
    const auto add = [&](const Set& squares, int salt) {
      if (squares.empty()) return;
      for (const std::uint64_t word : squares.words) add_word(word + salt);
    };
    add_word(state.tallies.checks_left[white] | (state.tallies.checks_left[black] << 8));
    add(state.castlers, 1);
    add(state.skipped, 2);
    add(state.gates, 3);
    add(state.promoted, 4);
    add(state.walls, 5);
    if (variant().has_power_ups) add(state.power_ups.squares(), 6);
    if (variant().hands.exist) {
      std::array<std::uint64_t, (sizeof(state.hands) + 7) / 8> hands{};
      std::memcpy(hands.data(), state.hands.data(), sizeof(state.hands));
      for (const std::uint64_t word : hands) rest = std::rotl(rest * golden_step, 29) + word;
    }
    return state.board_key ^ mix(rest);
  }

  [[gnu::noinline]] void adjudicate(State& state, const Repetition& repetition) const {
    if (state.status.pending != Power::none || state.status.verdict) return;
    if (minds_chases_) tally_chase(eyes_, state);
    const Verdict found = judge_history(eyes_, state, repetition.count, repetition.plies);
    // Having no move comes first.
    if (found && can_move(state)) state.status.verdict = found;
  }

  // Of a game that is over.
  Verdict verdict(const State& state) const { return judge_standstill(eyes_, state); }

  int evaluate(const State& state, int seat) const {
    return judgement_.for_white(eyes_, state) * forward(static_cast<Side>(seat));
  }
  MoveTraits traits(const State& state, Move move) const {
    return judgement_.traits(eyes_, state, move);
  }

  // Only where the aim is the king, and the side has more than a few pieces to move.
  bool make_null_move(State& state) const {
    const Variant& rules = variant();
    const Side us = state.status.side;
    if (judgement_.sheds() || !rules.has_royalty || rules.captures_forced ||
        rules.hands.must_drop || rules.walling != Walling::none ||
        state.sides[us].count() - state.census[rules[piece_of(us, pawn)].counts_as] < 3)
      return false;
    state.status.side = !us;
    state.status.runner = no_square;
    state.skipped = {};
    return true;
  }

  FeatureLayout feature_layout() const {
    return layout_of_planes(variant(), (2 * static_cast<int>(kinds_.size())) + 1, Set::capacity);
  }

  [[gnu::noinline]] void features(const State& state, int seat, FeatureRow& row) const {
    std::array<Set, 2 * Eyes::kinds> planes{};
    const Set pieces = state.sides[white] | state.sides[black];
    pieces.for_each([&](int square) { planes[state.board[square]].add(square); });
    const std::array sides{static_cast<Side>(seat), !static_cast<Side>(seat)};
    for (const Side side : sides) {
      for (const Kind kind : kinds_) row.add_plane(planes[piece_of(side, kind)]);
    }
    row.add_plane(state.walls);
    for (const Side side : sides) {
      for (const Kind kind : variant().hands.kinds)
        row.add_count(state.hands[piece_of(side, kind)], most_counted);
      if (variant().tallies_checks) row.add_count(state.tallies.checks_left[side], most_counted);
    }
    row.set_progress(first_count_ - pieces.count(), first_count_);
  }

  [[gnu::noinline]] State pack(const Position& position) const {
    State state;
    state.assign(position);
    variant().squares.for_each([&](int square) {
      if (position.board[square] != no_piece) eyes_.put(state, square, position.board[square]);
    });
    if (state.status.pending != Power::none) return state;
    if (state.status.runner != no_square) settle_en_passant(eyes_, state);
    if (!state.status.verdict) state.status.verdict = judge_board(eyes_, state);
    return state;
  }

  [[gnu::noinline]] static Position unpack(const State& state) {
    Position position;
    position.assign(state);
    return position;
  }

 private:
  // Effects are rare, so they work on the plain form of the position.
  [[gnu::noinline]] void feel_power_ups(State& state, Move move) const {
    const int square = variant().landing(move);
    if (!is_outcome(move)) {
      // A piece that has exploded sets nothing off, and nor does the move that ends the game.
      const bool arrives = state.power_ups.squares().has(square) && state.board[square] != no_piece;
      if (!arrives || judge_board(eyes_, state)) return;
    }
    Position position = unpack(state);
    if (is_outcome(move)) {
      apply_outcome(variant(), position, move);
    } else {
      fire(variant(), position, square);
    }
    state = pack(position);
  }

  std::shared_ptr<const Variant> variant_;  // the eyes point to it, wherever the engine moves
  Eyes eyes_;
  Judgement<Words> judgement_;
  bool is_quick_;
  bool minds_chases_;
  std::vector<Kind> kinds_;
  int first_count_;  // of the pieces
};

}  // namespace parlor::chess
