// Whose turn it is, and the moves on offer.
#pragma once

#include <cstdint>
#include <span>

#include "parlor/abi/game.h"
#include "parlor/bits.hpp"

namespace parlor {

using Move = parlor_move;

inline constexpr int no_seat = PARLOR_NO_SEAT;

struct Actor {
  enum class Kind : std::uint8_t {
    nobody = PARLOR_ACTOR_NOBODY,
    seat = PARLOR_ACTOR_SEAT,
    chance = PARLOR_ACTOR_CHANCE,
  };

  Kind kind = Kind::nobody;
  bool threatened = false;  // the seat is under attack: people are told, and a search looks on
  int seat = no_seat;

  constexpr bool is_over() const { return kind == Kind::nobody; }
  constexpr bool is_seat() const { return kind == Kind::seat; }
  constexpr bool is_chance() const { return kind == Kind::chance; }
  friend constexpr bool operator==(const Actor&, const Actor&) = default;
};

constexpr Actor game_over() { return {}; }
constexpr Actor turn_of(int seat, bool threatened = false) {
  return {Actor::Kind::seat, threatened, seat};
}
constexpr Actor chance_for(int seat) { return {Actor::Kind::chance, false, seat}; }

struct MoveTraits {
  bool pass = false;
  bool forcing = false;  // it upsets the evaluation, as a capture does
  // A guess at its worth, in the units of the evaluation. Searches try high ones first, and skip
  // a forcing move below zero when they only look for a quiet position.
  int promise = 0;
};

namespace detail {

class LazyMoves;

// Moves that follow from a word of squares: `base + square * factor` for each.
struct MoveSeries {
  std::uint64_t squares;
  Move base;
  Move factor;
  std::uint32_t first;  // its place in the list
};

}  // namespace detail

// Takes the moves of a turn, into memory that the caller owns. It counts those that do not fit.
class MoveList {
 public:
  explicit MoveList(std::span<Move> room) : room_(room) {}

  void add(Move move) {
    if (size_ < room_.size()) [[likely]]
      room_[size_] = move;
    ++size_;
  }

  // Adds `move_to(square)` for each square.
  template <int Words, class MoveTo>
  [[gnu::always_inline]] void add_each(const Bits<Words>& squares, MoveTo move_to) {
    squares.for_each([&](int square) { add(static_cast<Move>(move_to(square))); });
  }

  // Adds `base + square * factor` for each square. Random playouts are faster for it.
  template <int Words>
  [[gnu::always_inline]] void add_series(const Bits<Words>& squares, Move base, Move factor = 1) {
    if (shelved_ + Words > shelf_.size()) {
      add_each(squares, [=](int square) { return base + (square * factor); });
      return;
    }
#pragma GCC unroll 4
    for (const std::uint64_t word : squares.words) {
      shelf_[shelved_] = {word, base, factor, static_cast<std::uint32_t>(size_)};
      shelved_ += word != 0 ? 1 : 0;
      size_ += std::popcount(word);
      base += 64 * factor;
    }
  }

  // Makes the numbers in the set the only moves of the turn. Where it applies, it is the fastest.
  template <int Words>
  [[gnu::always_inline]] void assign(const Bits<Words>& moves) {
    size_ = shelved_ = 0;
    // A whole batch, with junk after the last move, spares a loop whose end is hard to predict.
    constexpr std::size_t batch = 12;
    if (Words > 1 || room_.size() < batch) {
      add_each(moves, [](int move) { return move; });
      return;
    }
    Bits<1> rest{moves.words[0]};
#pragma GCC unroll 12
    for (Move& move : room_.first<batch>()) {
      move = std::countr_zero(rest.words[0] | (1ULL << 63));
      rest.words[0] &= rest.words[0] - 1;
    }
    size_ = batch;
    add_each(rest, [](int move) { return move; });
    size_ = moves.count();
  }

  std::size_t size() const { return size_; }
  bool empty() const { return size_ == 0; }

  // These two are for whoever made the list. The one that `turn` is given may not keep its moves.
  bool overflowed() const { return size_ > room_.size(); }
  std::span<const Move> moves() const { return room_.first(overflowed() ? room_.size() : size_); }

 private:
  friend class detail::LazyMoves;

  std::span<Move> room_;
  std::span<detail::MoveSeries> shelf_;  // only in a playout, which does not spell series out
  std::size_t size_ = 0;
  std::size_t shelved_ = 0;
};

// Stands in for a MoveList where only the number matters. A game whose `turn` takes `auto& moves`
// gets one at the last ply of perft and at the leaves of a search.
class MoveCounter {
 public:
  void add(Move /*move*/) { ++size_; }

  template <int Words, class MoveTo>
  void add_each(const Bits<Words>& squares, MoveTo /*move_to*/) {
    size_ += squares.count();
  }

  template <int Words>
  void add_series(const Bits<Words>& squares, Move /*base*/, Move /*factor*/ = 1) {
    size_ += squares.count();
  }

  template <int Words>
  void assign(const Bits<Words>& moves) {
    size_ = moves.count();
  }

  std::size_t size() const { return size_; }
  bool empty() const { return size_ == 0; }

 private:
  std::size_t size_ = 0;
};

}  // namespace parlor
