#include "model/planes.hpp"

namespace parlor::chess {
namespace {

bool is_lopsided(const Movement& movement) {
  return std::ranges::any_of(movement.steps(), [&](Step step) {
    step.by.file = -step.by.file;
    return !contains(movement.steps(), step);
  });
}

bool keeps(const SiteImages& mirror, const Squares& from, const Squares& to) {
  Squares image;
  for (const int square : from) image.add(mirror[square]);
  return image == to;
}

// Whether the board and the pieces stay the same, for the same side or for the other. Castling is
// not asked: the wings differ too little to give up half of the examples.
bool keeps_rules(const Variant& variant, const SiteImages& mirror, bool swaps_sides) {
  const auto keeps_kind = [&](Kind kind) {
    const Conduct& theirs = variant[piece_of(swaps_sides ? black : white, kind)];
    return keeps(mirror, variant[piece_of(white, kind)].promotion.zone, theirs.promotion.zone);
  };
  return keeps(mirror, variant.squares, variant.squares) &&
         std::ranges::all_of(kinds_in_play(variant), keeps_kind);
}

// Whether the sides start with the same pieces, so that their aims are most likely the same.
bool has_equal_armies(const Variant& variant) {
  std::array<int, kind_limit> surplus{};
  for (const int square : variant.squares) {
    const Piece piece = variant.start.board[square];
    if (piece != no_piece) surplus[kind_of(piece)] += forward(side_of(piece));
  }
  return std::ranges::count(surplus, 0) == kind_limit;
}

}  // namespace

FeatureLayout layout_of_planes(const Variant& variant, int planes, int sites) {
  const int counts =
      static_cast<int>(variant.hands.kinds.size()) + (variant.tallies_checks ? 1 : 0);
  FeatureLayout layout{planes, sites, 2 * most_counted * counts, {}, {}, variant.grid};
  const bool has_handed_pieces = std::ranges::any_of(kinds_in_play(variant), [&](Kind kind) {
    return is_lopsided(variant.pieces[kind].movement);
  });
  const SiteImages sideways = mirrored(variant.grid, true, false);
  const bool is_mirrored = !has_handed_pieces && keeps_rules(variant, sideways, false);
  if (is_mirrored) layout.symmetries = {sideways};

  const SiteImages opposite = mirrored(variant.grid, !is_mirrored, true);
  const bool has_goals = variant.ending(Condition::reach) != nullptr;
  if (!has_goals && variant.draws_go_to == Winner::nobody && has_equal_armies(variant) &&
      keeps_rules(variant, opposite, true))
    layout.frames = {{}, opposite};
  return layout;
}

}  // namespace parlor::chess
