// A fixed number for each move, for programs that learn. docs/python.md has the order.
#pragma once

#include "model/variant.hpp"

namespace parlor::chess {

class Numbering {
 public:
  explicit Numbering(const Variant& variant);

  int count() const { return first_parts_ * second_parts_; }
  int of(const Variant& variant, Side side, Move move) const;

 private:
  using ByKind = std::array<int, kind_limit>;

  int of_first_part(const Variant& variant, Side side, Move move) const;

  int area_;
  ByKind promotion_planes_{};
  int demotion_plane_ = 0;
  ByKind places_in_hand_{};
  int first_drop_ = 0;
  int first_parts_ = 0;
  int second_parts_ = 1;
};

}  // namespace parlor::chess
