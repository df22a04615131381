// What a seat knows of a state, as a row of bytes that are 0 or 1.
#pragma once

#include "model/senses.hpp"

namespace parlor::host {

// The row has the planes of the game's features, each like its board; then its other features; a
// byte for each seat, of which the observer's is set; and last whether it is to act.
class Observer {
 public:
  // What one thread works in.
  struct Room {
    std::vector<std::uint64_t> words;
    std::vector<std::uint64_t> imagined_words;
    State imagined;
  };

  explicit Observer(const Rules& rules);

  // Planes, ranks and files.
  std::array<int, 3> plane_shape() const {
    return {senses_.layout().planes, board_.height(), board_.width()};
  }
  std::size_t size() const { return size_; }

  void write(const State& state, Actor actor, int seat, Room& room, std::uint8_t* row) const;

 private:
  // Features that lie side by side in both rows.
  struct Stretch {
    std::size_t first;
    std::size_t length;
  };

  void add_stretch(std::size_t first, std::size_t length);
  void read_known(const State& state, int seat, Room& room) const;

  const Rules* rules_;
  Senses senses_;
  Grid board_;
  std::vector<Stretch> stretches_;
  std::size_t size_ = 0;
};

}  // namespace parlor::host
