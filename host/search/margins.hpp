// How much a search may leave out. Its margins are multiples of the swing: how far a shallow search
// is found to move the evaluation, in this game and at this stage of it.
#pragma once

#include <algorithm>
#include <bit>
#include <cstdlib>

namespace parlor::host {

class Margins {
 public:
  // A game is tactical if it has forcing moves. Only there is the effect of the others bounded.
  explicit Margins(bool is_tactical) : is_tactical_(is_tactical) { forget(); }

  void forget() { sixteenths_ = 16 * (is_tactical_ ? 45 : 90); }

  // Takes what a search of a quiet position has found beyond its evaluation.
  void measure(int surprise) {
    sixteenths_ += (std::min(16 * std::abs(surprise), 4 * sixteenths_) - sixteenths_) / 64;
    sixteenths_ = std::max(sixteenths_, 16 * 12);
  }

  // Around the last depth's value, at the root.
  int aspiration() const { return tenths(5); }

  // A position that stands this far outside the window is not searched.
  int standing(int depth, bool is_improving) const {
    return tenths(is_tactical_ ? (15 * depth) - (is_improving ? 9 : 0) : 6 + (3 * depth));
  }
  int deepest_standing() const { return is_tactical_ ? 8 : 4; }

  // A search of half the depth that ends this far outside the window stands for the whole.
  int probable() const { return tenths(5); }

  // The most that a quiet move is taken to gain, with so many plies after it.
  int quiet_gain(int depth) const { return tenths(20 + (22 * depth)); }

  // The most that a forcing move may seem to lose and yet be tried, and gain beyond its promise.
  int sacrifice(int depth) const { return tenths(22 * depth); }
  int windfall() const { return tenths(40); }

  // The table's move is singular if all others are this much worse.
  int singular(int depth) const { return std::max(tenths(depth) / 2, 2); }

  // How many plies less a search after a null move gets.
  int null_reduction(int depth, int surplus) const {
    return 3 + (depth / 4) + std::min(surplus / tenths(40), 3);
  }

  // After so many moves, the quiet ones that promise nothing are left out.
  int most_moves(int depth, bool is_improving, int choices) const {
    const int least = (3 + (depth * depth)) / (is_improving ? 1 : 2);
    return least + (is_tactical_ ? 0 : 5) + (choices * depth / 13);
  }

  // How much less deeply a late move is searched at first, in 256ths of a ply.
  int reduction(int depth, int index) const {
    const int lateness = logarithm(depth) * logarithm(index + 1);
    return is_tactical_ ? 200 + (lateness * 18 / 100) : 100 + (lateness * 28 / 100);
  }

 private:
  int tenths(int count) const { return sixteenths_ * count / 160; }

  // Sixteen times that to base 2, on straight lines between the powers.
  static int logarithm(int number) {
    const int whole = static_cast<int>(std::bit_width(static_cast<unsigned>(number))) - 1;
    return (16 * (whole - 1)) + ((16 * number) >> whole);
  }

  bool is_tactical_;
  int sixteenths_ = 0;
};

}  // namespace parlor::host
