// Figures that follow from a variant's rules.
#include "model/variant.hpp"

#include "model/power_ups.hpp"

namespace parlor::chess {
namespace {

// Along each direction, at most one piece can arrive on a square: the nearest, or one that hops.
int most_arrivals(const Variant& variant) {
  std::vector<std::pair<Coordinates, bool>> directions;
  for (const Kind kind : variant.pieces.kinds()) {
    for (const Stride& stride : variant[piece_of(white, kind)].strides) {
      const std::pair direction{stride.step.by, stride.step.manner == Manner::hop};
      if (!contains(directions, direction)) directions.push_back(direction);
    }
  }
  const int area = variant.squares.count();
  return std::min(area * static_cast<int>(directions.size()), area * area / 4);
}

// The further moves that promoting makes of those.
int most_promotions(const Variant& variant, int arrivals) {
  int most = 0;
  int choices = 0;
  for (const Side side : {white, black}) {
    int moves = 0;
    for (const Kind kind : variant.pieces.kinds()) {
      const Conduct& conduct = variant[piece_of(side, kind)];
      const Promotion& promotion = conduct.promotion;
      if (promotion.face != no_kind || promotion.back != no_kind) moves += arrivals;
      const int forms = static_cast<int>(promotion.choices.size());
      moves += promotion.zone.count() * static_cast<int>(conduct.strides.size()) * forms;
      choices = std::max(choices, forms);
    }
    most = std::max(most, moves);
  }
  return std::min(most, arrivals * (choices + 1));
}

}  // namespace

int most_moves(const Variant& variant) {
  const int area = variant.squares.count();
  const int held = static_cast<int>(variant.hands.kinds.size());
  const int arrivals = most_arrivals(variant);
  std::int64_t moves = arrivals + most_promotions(variant, arrivals) + 3;
  if (variant.hands.gating) moves *= 1 + (2 * held);
  if (variant.hands.drops) moves += std::int64_t{2} * held * area;
  if (variant.walling == Walling::arrow) moves *= std::min(area, 4 * max_board_side);
  if (variant.walling == Walling::anywhere || variant.walling == Walling::duck) moves *= area;
  constexpr std::int64_t ceiling = 1 << 20;
  return std::max(static_cast<int>(std::min(moves, ceiling)),
                  variant.has_chance ? max_outcomes : 0);
}

std::vector<Kind> kinds_in_play(const Variant& variant) {
  std::vector<Kind> kinds;
  const auto add = [&](Kind kind) {
    if (kind != no_kind && !contains(kinds, kind)) kinds.push_back(kind);
  };
  for (const int square : variant.squares) add(kind_of(variant.start.board[square]));
  for (const Kind kind : variant.hands.kinds) {
    const auto& hands = variant.start.hands;
    if (hands[piece_of(white, kind)] + hands[piece_of(black, kind)] > 0) add(kind);
  }
  // NOLINTNEXTLINE(modernize-loop-convert): the list grows
  for (std::size_t i = 0; i < kinds.size(); ++i) {
    for (const Side side : {white, black}) {
      const Promotion& promotion = variant[piece_of(side, kinds[i])].promotion;
      for (const Kind kind : promotion.choices) add(kind);
      add(promotion.face);
      add(promotion.back);
    }
  }
  std::ranges::sort(kinds);
  return kinds;
}

int score(const Variant& variant, std::span<const std::uint8_t> captured, Side side) {
  int total = 0;
  for (int kind = pawn; kind < variant.pieces.limit(); ++kind) {
    const Piece piece = piece_of(!side, static_cast<Kind>(kind));
    total += captured[piece] * variant.pieces[piece].value;
  }
  return total;
}

}  // namespace parlor::chess
