// Solves the last few moves of a game, compiled for its own types so that its rules inline.
#pragma once

#include "parlor/detail/loops.hpp"

namespace parlor::detail {

// Stands in for a MoveList, and leaves a set of up to 64 moves as the one word that it is.
class FewMoves {
 public:
  explicit FewMoves(std::span<Move> room) : list_(room) {}

  void add(Move move) { list_.add(move); }

  template <int Words, class MoveTo>
  void add_each(const Bits<Words>& squares, MoveTo move_to) {
    list_.add_each(squares, move_to);
  }

  template <int Words>
  void add_series(const Bits<Words>& squares, Move base, Move factor = 1) {
    list_.add_series(squares, base, factor);
  }

  template <int Words>
  void assign(const Bits<Words>& moves) {
    if constexpr (Words == 1) {
      word_ = moves.words[0];
    } else {
      list_.assign(moves);
    }
  }

  std::size_t size() const { return list_.size() + std::popcount(word_); }
  bool empty() const { return word_ == 0 && list_.empty(); }

  MoveList& list() { return list_; }
  std::uint64_t word() const { return word_; }

 private:
  MoveList list_;
  std::uint64_t word_ = 0;
};

template <class Rules>
class Endgame {
 public:
  using State = typename Rules::State;

  // For the lists of all plies together.
  static constexpr std::size_t move_room = 8192;

  explicit Endgame(const Rules& rules) : rules_(rules) {}

  // The lead with which the seat to act ends. The game is not over.
  int solve(const State& state, int alpha, int beta) {
    std::array<Move, move_room> room;
    return lead(state, count_turn(rules_, state).actor.seat, alpha, beta, room);
  }

  std::uint64_t nodes() const { return nodes_; }

 private:
  // With fewer moves left, to put them in order costs more than it saves.
  static constexpr int worth_ordering = 3;
  static constexpr int endless = 1 << 30;

  [[gnu::always_inline]] int final_lead(const State& state, int seat) const {
    const int first = rules_.standings(state).lead_of_first();
    return seat == 0 ? first : -first;
  }

  [[gnu::always_inline]] Actor list(const State& state, FewMoves& moves, std::size_t room) const {
    Actor actor;
    if constexpr (has_counting_turn<Rules>) {
      actor = rules_.turn(state, moves);
    } else {
      actor = rules_.turn(state, moves.list());
    }
    if (moves.list().overflowed()) fail_overflow(moves.size(), room);
    return actor;
  }

  [[gnu::always_inline]] int lead_after(State state, Move move, int seat, int alpha, int beta,
                                        std::span<Move> room) {
    ++nodes_;
    rules_.play(state, move);
    return rules_.most_moves_left(state) == 0 ? final_lead(state, seat)
                                              : lead(state, seat, alpha, beta, room);
  }

  [[gnu::noinline, gnu::flatten]] int lead(const State& state, int seat, int alpha, int beta,
                                           std::span<Move> room) {
    FewMoves listed(room);
    const Actor actor = list(state, listed, room.size());
    if (actor.is_over()) return final_lead(state, seat);
    const int sign = actor.seat == seat ? 1 : -1;
    if (sign < 0) alpha = -std::exchange(beta, -alpha);

    const int left = rules_.most_moves_left(state);
    int best = -endless;
    std::uint64_t word = listed.word();
    if (word != 0 && (left < worth_ordering || std::has_single_bit(word))) {
      for (; word != 0 && best < beta; word &= word - 1) {
        best = std::max(best, lead_after(state, std::countr_zero(word), actor.seat,
                                         std::max(alpha, best), beta, room));
      }
      return sign * best;
    }
    if constexpr (has_lead_ceiling<Rules>) {
      const int ceiling = rules_.lead_ceiling(state, alpha);
      if (ceiling <= alpha) return sign * ceiling;
    }

    // Each has its merit above it, so that the greatest is the best.
    std::array<std::int64_t, 64> ranked;
    std::size_t count = 0;
    const auto rank = [&](Move move) {
      ranked[count++] = (std::int64_t{merit_of(state, move)} << 32) | move;
    };
    Bits<1>{word}.for_each(rank);
    const std::span<const Move> spelt = listed.list().moves();
    for (std::size_t i = 0; i < spelt.size() && count < ranked.size(); ++i) rank(spelt[i]);
    for (std::size_t tried = 0; tried < listed.size() && best < beta; ++tried) {
      for (std::size_t i = tried + 1; i < count; ++i) {
        const std::int64_t other = ranked[i];
        ranked[i] = std::min(ranked[tried], other);
        ranked[tried] = std::max(ranked[tried], other);
      }
      const Move move = tried < count ? static_cast<Move>(ranked[tried]) : spelt[tried];
      best = std::max(best, lead_after(state, move, actor.seat, std::max(alpha, best), beta,
                                       room.subspan(spelt.size())));
    }
    return sign * best;
  }

  // By the game's own guess, or else fastest first: those that leave the fewest replies.
  [[gnu::always_inline]] int merit_of(State state, Move move) const {
    if constexpr (has_traits<Rules>) {
      return rules_.traits(state, move).promise;
    } else {
      rules_.play(state, move);
      return -static_cast<int>(count_turn(rules_, state).move_count);
    }
  }

  const Rules& rules_;
  std::uint64_t nodes_ = 0;
};

}  // namespace parlor::detail
