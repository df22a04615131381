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
  bool threatened = false;  // the seat must answer a threat, so a search looks on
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

  std::size_t size() const { return size_; }
  bool empty() const { return size_ == 0; }
  bool overflowed() const { return size_ > room_.size(); }
  std::span<const Move> moves() const { return room_.first(overflowed() ? room_.size() : size_); }

 private:
  std::span<Move> room_;
  std::size_t size_ = 0;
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

  std::size_t size() const { return size_; }
  bool empty() const { return size_ == 0; }

 private:
  std::size_t size_ = 0;
};

}  // namespace parlor
