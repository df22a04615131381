#include "text/numbering.hpp"

#include <set>

#include "text/notation.hpp"

namespace parlor::chess {

Numbering::Numbering(const Variant& variant) : area_(variant.grid.area()) {
  std::set<Kind> promotions;
  bool demotes = false;
  for (const Conduct& conduct : variant.conducts) {
    const Promotion& promotion = conduct.promotion;
    promotions.insert(promotion.choices.begin(), promotion.choices.end());
    if (promotion.face != no_kind) promotions.insert(promotion.face);
    demotes |= promotion.back != no_kind;
  }
  int planes = 1;
  for (const Kind kind : promotions) promotion_planes_[kind] = planes++;
  if (demotes) demotion_plane_ = planes++;
  first_drop_ = planes * area_ * area_;

  // A piece may be dropped with either face up.
  std::set<Kind> held(variant.hands.kinds.begin(), variant.hands.kinds.end());
  for (const Kind kind : variant.hands.kinds) {
    for (const Side side : {white, black}) {
      const Conduct& conduct = variant[piece_of(side, kind)];
      if (conduct.dropping.either_face && conduct.promotion.face != no_kind)
        held.insert(conduct.promotion.face);
    }
  }
  int kinds = 0;
  for (const Kind kind : held) places_in_hand_[kind] = kinds++;
  first_parts_ = first_drop_ + (variant.hands.drops ? kinds * area_ : 0) +
                 (variant.passing == Passing::never ? 0 : 1);
  if (variant.hands.gating) second_parts_ = 1 + (2 * kinds);
  if (variant.walling != Walling::none && variant.walling != Walling::origin) second_parts_ = area_;
}

int Numbering::of_first_part(const Variant& variant, Side side, Move move) const {
  const Action action = action_of(move);
  if (action == Action::pass) return first_parts_ - 1;
  if (action == Action::drop)
    return first_drop_ + (places_in_hand_[new_kind(move)] * area_) + target(move);
  const int plane = action == Action::promote  ? promotion_planes_[new_kind(move)]
                    : action == Action::demote ? demotion_plane_
                                               : 0;
  const bool by_rook = action == Action::castle && castles_onto_rook(variant, side, move);
  return (((plane * area_) + origin(move)) * area_) +
         (by_rook ? target(move) : variant.landing(move));
}

int Numbering::of(const Variant& variant, Side side, Move move) const {
  int second = 0;
  if (variant.walling != Walling::none) {
    second = second_parts_ > 1 ? wall_square(move) : 0;
  } else if (gated_kind(move) != no_kind) {
    second =
        1 + (2 * places_in_hand_[gated_kind(move)]) + (gate_square(move) == origin(move) ? 0 : 1);
  }
  return (second * first_parts_) + of_first_part(variant, side, first_part(move));
}

}  // namespace parlor::chess
