// Stand-ins for a MoveList with which a playout draws one move and never writes the list.
#pragma once

#include <cstdint>
#include <optional>

#include "parlor/random.hpp"
#include "parlor/turn.hpp"

namespace parlor::detail {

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
