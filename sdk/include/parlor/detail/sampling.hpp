// Stand-ins for a MoveList with which a playout draws one move and never writes the list.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <span>

#include "parlor/random.hpp"
#include "parlor/turn.hpp"

namespace parlor::detail {

// A list that keeps each series as it was added, and works out only the moves that are asked for.
class LazyMoves {
 public:
  explicit LazyMoves(std::span<Move> room) : list_(room) { list_.shelf_ = shelf_; }
  LazyMoves(const LazyMoves&) = delete;
  LazyMoves& operator=(const LazyMoves&) = delete;

  MoveList& list() { return list_; }
  std::uint32_t size() const { return static_cast<std::uint32_t>(list_.size()); }

  // The list must not have overflowed.
  Move operator[](std::uint32_t index) const {
    std::size_t begun = 0;
    for (std::size_t i = 0; i < list_.shelved_; ++i) begun += shelf_[i].first <= index ? 1 : 0;
    if (begun == 0) return list_.room_[index];
    const MoveSeries& series = shelf_[begun - 1];
    const Bits<1> squares{{series.squares}};
    const int within = static_cast<int>(index - series.first);
    if (within >= squares.count()) return list_.room_[index];
    return series.base + (squares.nth(within) * series.factor);
  }

 private:
  std::array<MoveSeries, 128> shelf_;
  MoveList list_;
};

// Counts the moves, and draws one at once if they come as a single set.
class MoveSampler : public MoveCounter {
 public:
  explicit MoveSampler(Random& random) : random_(random) {}

  template <int Words>
  [[gnu::always_inline]] void assign(const Bits<Words>& moves) {
    MoveCounter::assign(moves);
    if (!empty()) drawn_ = moves.nth(static_cast<int>(draw_index()));
  }

  std::size_t draw_index() { return random_.below(static_cast<std::uint32_t>(size())); }
  std::optional<Move> drawn() const { return drawn_; }

 private:
  Random& random_;
  std::optional<Move> drawn_;
};

// Keeps the move that a list would have at `index`.
class MovePicker {
 public:
  explicit MovePicker(std::size_t index) : index_(index) {}

  void add(Move move) { picked_ = size_++ == index_ ? move : picked_; }

  template <int Words, class MoveTo>
  [[gnu::always_inline]] void add_each(const Bits<Words>& squares, MoveTo move_to) {
    const std::size_t count = squares.count();
    const std::size_t place = index_ - size_;  // wraps once the move is picked
    if (place < count) picked_ = static_cast<Move>(move_to(squares.nth(static_cast<int>(place))));
    size_ += count;
  }

  template <int Words>
  [[gnu::always_inline]] void add_series(const Bits<Words>& squares, Move base, Move factor = 1) {
    add_each(squares, [=](int square) { return base + (square * factor); });
  }

  template <int Words>
  void assign(const Bits<Words>& moves) {
    size_ = 0;
    add_each(moves, [](int move) { return move; });
  }

  std::size_t size() const { return size_; }
  bool empty() const { return size_ == 0; }
  Move picked() const { return picked_; }

 private:
  std::size_t index_;
  std::size_t size_ = 0;
  Move picked_ = 0;
};

}  // namespace parlor::detail
