// Moves that seats make at the same time. Parlor asks them in turn, and hides the name and the
// events of each move until all are made. The game's `view` must hide them too.
#pragma once

#include <array>
#include <cstdint>
#include <utility>
#include <vector>

#include "parlor/random.hpp"
#include "parlor/standings.hpp"
#include "parlor/turn.hpp"

namespace parlor {

// One round, in which the seats from 0 up each make a move. Keep it in the State.
class SealedMoves {
 public:
  explicit constexpr SealedMoves(int seats) : seats_(seats) {}

  constexpr int mover() const { return made_; }
  constexpr bool has_moved(int seat) const { return seat < made_; }
  // What `sealed_turns` returns during the round.
  constexpr int turns_left() const { return seats_ - made_; }

  // Seals the mover's move, and says whether all are now made.
  constexpr bool add(Move move) {
    moves_.at(made_++) = move;
    return made_ == seats_;
  }

  constexpr Move operator[](int seat) const { return moves_.at(seat); }

  // Hands out the moves by seat, and begins the next round.
  constexpr std::array<Move, max_seats> open() {
    made_ = 0;
    return std::exchange(moves_, {});
  }

  // For `redraw`: replaces each move but that seat's with one of those that `list(owner, moves)`
  // adds to a MoveList.
  template <class List>
  void redraw(int seat, Random& random, List list) {
    for (int owner = 0; owner < made_; ++owner) {
      if (owner == seat) continue;
      MoveList counted({});
      list(owner, counted);
      std::vector<Move> room(counted.size());
      MoveList listed(room);
      list(owner, listed);
      moves_.at(owner) = room.at(random.below(static_cast<std::uint32_t>(room.size())));
    }
  }

 private:
  std::array<Move, max_seats> moves_{};
  int seats_;
  int made_ = 0;
};

}  // namespace parlor
