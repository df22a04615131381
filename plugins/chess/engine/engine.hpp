// The fastest engine, for variants that change only the board and the pieces of chess: whose turn
// it is, what a move does, and when a game is drawn.
#pragma once

#include <utility>

#include <parlor/random.hpp>
#include <parlor/repetition.hpp>

#include "engine/legal_moves.hpp"
#include "engine/traits.hpp"
#include "model/planes.hpp"
#include "model/power_ups.hpp"

namespace parlor::chess {

template <int Words>
class OrthodoxEngine {
 public:
  using State = chess::State<Words>;
  using Set = Bits<Words>;

  static bool can_hold(const Variant& variant) {
    return variant.is_orthodox && variant.grid.area() <= Set::capacity &&
           variant.pieces.limit() <= State::kinds;
  }

  explicit OrthodoxEngine(Variant variant)
      : variant_(std::move(variant)),
        attacks_(variant_),
        evaluation_(variant_),
        dark_squares_(resized<Words>(variant_.dark_squares)),
        first_count_(max_squares -
                     static_cast<int>(std::ranges::count(variant_.start.board, no_piece))),
        keys_(2 * variant_.pieces.limit() * Set::capacity) {
    Random random(0);
    for (std::uint64_t& key : keys_) key = random.next();
    for (const Kind kind : variant_.pieces.kinds()) {
      for (const Side side : {white, black})
        group_[piece_of(side, kind)] = variant_.pieces[kind].moves_like;
      if (variant_.pieces[kind].moves_like == fairy) fairies_.push_back(kind);
    }
  }

  [[gnu::always_inline]] Actor turn(const State& state, auto& moves) const {
    const Status& status = state.status;
    if (status.verdict) return game_over();
    if (status.pending != Power::none) [[unlikely]] {
      std::array<Move, max_outcomes> room;
      for (const Move outcome : outcomes(state, room)) moves.add(outcome);
      return chance_for(!status.side);
    }
    const bool in_check = list(state, moves, ~Set{});
    return moves.empty() ? game_over() : turn_of(status.side, in_check);
  }

  void list_forcing(const State& state, MoveList& moves) const {
    const Side us = state.status.side;
    const Set promotions = attacks_.promotion_squares(us);
    const Set pushes = attacks_.advance(us, state.pieces(us, pawn));
    const Set arrivals =
        pushes | attacks_.advance(us, pushes & attacks_.advance(us, attacks_.double_steps(us)));
    list(state, moves, state.sides[!us] | (promotions & arrivals));
  }

  // With only pawns and the king, to have to move is often a burden.
  bool make_null_move(State& state) const {
    if ((state.sides[state.status.side] - state.groups[pawn] - state.groups[king]).empty())
      return false;
    state.status.side = !state.status.side;
    state.status.runner = no_square;
    return true;
  }

  FeatureLayout feature_layout() const {
    return layout_of_planes(variant_, 2 * (king + static_cast<int>(fairies_.size())),
                            Set::capacity);
  }

  void features(const State& state, int seat, FeatureRow& row) const {
    for (const Side side : {static_cast<Side>(seat), !static_cast<Side>(seat)}) {
#pragma GCC unroll 6
      for (int group = pawn; group <= king; ++group)
        row.add_plane(state.sides[side] & state.groups[group]);
      for (const Kind kind : fairies_) {
        Set these;
        state.pieces(side, fairy).for_each([&](int square) {
          if (kind_of(state.board[square]) == kind) these.add(square);
        });
        row.add_plane(these);
      }
    }
    row.set_progress(first_count_ - (state.sides[white] | state.sides[black]).count(),
                     first_count_);
  }

  [[gnu::always_inline]] void play(State& state, Move move) const {
    if (variant_.has_power_ups) [[unlikely]] {
      play_with_power_ups(state, move);
    } else {
      move_piece(state, move);
    }
  }

  // Within a game a power-up's square settles its kind, so the key holds no secret.
  std::uint64_t key(const State& state) const {
    const Status& status = state.status;
    std::uint64_t rest = status.side | (static_cast<int>(status.pending) << 1) |
                         (status.pending_square << 4) | ((status.runner + 1) << 12);
    const auto add = [&rest](const Set& squares) {
      for (const std::uint64_t word : squares.words)
        rest = std::rotl(rest * golden_step, 29) + word;
    };
    add(state.castlers);
    if (variant_.has_power_ups) add(state.power_ups.squares());
    return state.board_key ^ mix(rest);
  }

  void adjudicate(State& state, const Repetition& repetition) const {
    Status& status = state.status;
    if (status.pending != Power::none) return;
    const Condition draw = repetition.count >= 2       ? Condition::repeats
                           : status.quiet_plies >= 100 ? Condition::quiet_moves
                           : nobody_can_mate(state)    ? Condition::dead_position
                                                       : Condition::no_move;
    // Mate and stalemate come first.
    if (draw != Condition::no_move && can_move(state)) status.verdict = verdict_by(draw);
  }

  // Of a game that is over.
  Verdict verdict(const State& state) const {
    if (state.status.verdict) return state.status.verdict;
    const Side side = state.status.side;
    const bool mated =
        attacks_.attackers(state, state.king_square(side), !side, attacks_.occupied(state)).any();
    return mated ? verdict_by(Condition::mate, winner_is(!side)) : verdict_by(Condition::no_move);
  }

  int evaluate(const State& state, int seat) const {
    return evaluation_.for_white(attacks_, state) * forward(static_cast<Side>(seat));
  }
  MoveTraits traits(const State& state, Move move) const {
    return move_traits(variant_, attacks_, evaluation_, state, move);
  }

  [[gnu::noinline]] bool can_move(const State& state) const {
    MoveCounter counter;
    return !turn(state, counter).is_over();
  }

  [[gnu::noinline]] State pack(const Position& position) const {
    State state{.castlers = resized<Words>(position.castlers),
                .status = position.status,
                .power_ups = position.power_ups.to_width<Words>()};
    std::copy_n(position.captured.begin(), state.captured.size(), state.captured.begin());
    std::copy_n(position.lost.begin(), state.lost.size(), state.lost.begin());
    variant_.squares.for_each([&](int square) {
      if (position.board[square] != no_piece) put(state, square, position.board[square]);
    });
    if (state.status.runner != no_square && state.status.pending == Power::none) {
      settle_en_passant(state);
    }
    return state;
  }

  [[gnu::noinline]] Position unpack(const State& state) const {
    constexpr int all = words_for(max_squares);
    Position position{.status = state.status,
                      .castlers = resized<all>(state.castlers),
                      .power_ups = state.power_ups.template to_width<all>()};
    for (const Side side : {white, black}) position.castling_kings[side] = state.king_square(side);
    if (state.status.runner != no_square) position.skipped.add(attacks_.skipped(state.status));
    std::copy(state.board.begin(), state.board.end(), position.board.begin());
    std::copy(state.captured.begin(), state.captured.end(), position.captured.begin());
    std::copy(state.lost.begin(), state.lost.end(), position.lost.begin());
    return position;
  }

  const Variant& variant() const { return variant_; }

 private:
  template <class Moves>
  [[gnu::always_inline]] bool list(const State& state, Moves& moves, Set wanted) const {
    return state.status.side == white
               ? LegalMoves<Words, white, Moves>::list(variant_, attacks_, state, moves, wanted)
               : LegalMoves<Words, black, Moves>::list(variant_, attacks_, state, moves, wanted);
  }

  Verdict verdict_by(Condition condition, Winner winner = Winner::nobody) const {
    const auto place = variant_.ending(condition) - variant_.endings.data();
    return {static_cast<std::uint8_t>(place + 1), winner};
  }

  void toggle(State& state, int square, Piece piece) const {
    const Set bit = Set::of(square);
    state.sides[side_of(piece)] ^= bit;
    state.groups[group_[piece]] ^= bit;
    state.board_key ^= keys_[(piece * Set::capacity) + square];
  }

  void put(State& state, int square, Piece piece) const {
    toggle(state, square, piece);
    state.board[square] = piece;
  }

  Piece lift(State& state, int square) const {
    const Piece piece = std::exchange(state.board[square], no_piece);
    toggle(state, square, piece);
    return piece;
  }

  // The same as `lift` and `put`, with half the changes to memory.
  void carry(State& state, Side us, Piece piece, int from, int to) const {
    const Set both = Set::of(from) | Set::of(to);
    const std::uint64_t* const keys = &keys_[piece * Set::capacity];
    state.board_key ^= keys[from] ^ keys[to];
    state.sides[us] ^= both;
    state.board[from] = no_piece;
    state.board[to] = piece;
    state.groups[group_[piece]] ^= both;
  }

  void capture(State& state, int square) const {
    const Piece victim = lift(state, square);
    ++state.captured[victim];
    ++state.lost[victim];
    state.castlers -= Set::of(square);
    state.status.quiet_plies = 0;
  }

  [[gnu::flatten]] void move_piece(State& state, Move move) const {
    Status& status = state.status;
    const Side us = status.side;
    const int from = origin(move);
    const int to = target(move);
    const Action action = action_of(move);

    const Piece piece = state.board[from];
    ++status.quiet_plies;
    if (action == Action::castle) [[unlikely]] {
      castle(state, us, from, to);
    } else {
      const int prey = action == Action::en_passant ? to - attacks_.advance_by(us) : to;
      if (state.board[prey] != no_piece) capture(state, prey);
      carry(state, us, piece, from, to);
    }
    status.side = !us;
    status.move_number += us;  // it goes up once Black, which is 1, has moved
    status.runner = no_square;
    if (kind_of(piece) == pawn) status.quiet_plies = 0;
    // A rook that moves loses its right to castle, and a king that moves loses all its side's.
    state.castlers -= kind_of(piece) == king ? state.sides[us] : Set::of(from);
    if (action == Action::promote) [[unlikely]] {
      lift(state, to);
      put(state, to, piece_of(us, new_kind(move)));
    }

    if (action == Action::double_step) {
      const int skipped = to - attacks_.advance_by(us);
      if ((attacks_.of_pawns(us, Set::of(skipped)) & state.pieces(!us, pawn)).empty()) return;
      status.runner = static_cast<std::int16_t>(to);
      settle_en_passant(state);
    }
  }

  [[gnu::noinline]] void castle(State& state, Side us, int king_square, int rook_square) const {
    state.castlers -= state.sides[us];
    const Piece partner = lift(state, rook_square);
    put(state, variant_.castle_target(king_square, rook_square), lift(state, king_square));
    put(state, variant_.rook_target(king_square, rook_square), partner);
  }

  // Forgets an en passant square that no pawn can use, so that equal positions have equal keys.
  // An effect may also have removed the pawn, or filled a square that it came by.
  [[gnu::noinline]] void settle_en_passant(State& state) const {
    const Side mover = !state.status.side;
    if (state.board[attacks_.skipped(state.status)] != no_piece ||
        state.board[state.status.runner] != piece_of(mover, pawn) ||
        en_passant_takers(attacks_, state).empty()) {
      state.status.runner = no_square;
    }
  }

  // Effects are rare, so they work on the plain form of the position.
  [[gnu::noinline]] void play_with_power_ups(State& state, Move move) const {
    if (!is_outcome(move)) {
      move_piece(state, move);
      if (!state.power_ups.squares().has(variant_.landing(move))) return;
    }
    Position position = unpack(state);
    if (is_outcome(move)) {
      apply_outcome(variant_, position, move);
    } else {
      // The effect may free a pawn that was pinned.
      if (action_of(move) == Action::double_step) {
        position.status.runner = static_cast<std::int16_t>(target(move));
      }
      fire(variant_, position, variant_.landing(move));
    }
    state = pack(position);
  }

  [[gnu::noinline]] std::span<const Move> outcomes(const State& state, std::span<Move> room) const {
    MoveList list(room);
    list_outcomes(variant_, unpack(state), list);
    return list.moves();
  }

  // A lone knight, or bishops that all stand on one colour.
  bool nobody_can_mate(const State& state) const {
    const auto& groups = state.groups;
    if ((groups[pawn] | state.straight_sliders() | groups[fairy]).any()) return false;
    if (variant_.gaps.any() || state.power_ups.squares().any()) return false;
    if (groups[knight].any()) return (groups[knight] | groups[bishop]).count() == 1;
    return (groups[bishop] & dark_squares_).empty() || (groups[bishop] - dark_squares_).empty();
  }

  Variant variant_;
  Attacks<Words> attacks_;
  Evaluation<Words> evaluation_;
  Set dark_squares_;
  int first_count_;  // of the pieces
  std::vector<Kind> fairies_;
  std::vector<std::uint64_t> keys_;           // by piece and square
  std::array<Kind, 2 * kind_limit> group_{};  // by piece
};

}  // namespace parlor::chess
