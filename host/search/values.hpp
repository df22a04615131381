// What a search's numbers mean beyond the range of an evaluation.
#pragma once

#include <cstdlib>

#include "plugin/rules.hpp"

namespace parlor::host {

inline constexpr int max_plies = 240;
inline constexpr int win_value = 32'000;  // less the plies until then
inline constexpr int infinite_value = win_value + 1;

constexpr bool is_decisive(int value) { return std::abs(value) > win_value - (2 * max_plies); }

// The plies to a forced win, negative for a forced loss; else 0.
constexpr int plies_to_end(int value) {
  return !is_decisive(value) ? 0 : value > 0 ? win_value - value : -win_value - value;
}

// In a game for a share of the board, a model learns more from how far a seat leads at the end than
// from whether it does. This puts such a lead on the scale of an evaluation.
class Grading {
 public:
  explicit Grading(int full_score) : full_score_(full_score) {}

  int value_of(int lead) const {
    const int size = for_winning + static_cast<int>(std::min<long>(
                                       long{for_all} * std::abs(lead) / full_score_, for_all));
    return lead > 0 ? size : lead < 0 ? -size : 0;
  }

  // A lead within one of the greatest that has no higher value.
  int lead_near(int value) const {
    const int size =
        static_cast<int>(long{std::max(std::abs(value) - for_winning, 0)} * full_score_ / for_all);
    return value > 0 ? size : -size;
  }

 private:
  static constexpr int for_winning = 40;
  static constexpr int for_all = 1600;

  int full_score_;
};

}  // namespace parlor::host
