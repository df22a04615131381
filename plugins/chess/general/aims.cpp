// Works out what each piece is worth on each square, from how far it has to go to promote or to
// win.
#include "general/aims.hpp"

#include "engine/weights.hpp"
#include "laws/endings.hpp"

namespace parlor::chess {
namespace {

constexpr int out_of_reach = 12;
constexpr int vital = 3000;

// By square, the moves that a piece needs to get to a goal on an empty board.
std::vector<int> moves_to(const Variant& variant, Piece piece, const Squares& goal) {
  std::vector<int> distances(variant.grid.area(), out_of_reach);
  if (goal.empty()) return distances;
  const Walker eyes(variant);
  std::vector<Squares> steps(variant.grid.area());
  for (const int from : variant.squares) {
    steps[from] = eyes.reach(variant.start, piece, from, variant.gaps, Purpose::move);
  }
  Squares reached;
  Squares next = goal;
  for (int distance = 0; distance < out_of_reach && next.any(); ++distance) {
    for (const int square : next) distances[square] = distance;
    reached |= std::exchange(next, {});
    for (const int from : variant.squares - reached) {
      if ((steps[from] & reached).any()) next.add(from);
    }
  }
  return distances;
}

void read_aims_of_endings(const Variant& variant, Aims& aims) {
  for (const Ending& ending : variant.endings) {
    const int sign = ending.outcome == Outcome::win ? 1 : ending.outcome == Outcome::lose ? -1 : 0;
    if (ending.condition == Condition::left) {
      aims.sheds |= sign > 0 && ending.kinds.empty();
      for (const Kind kind : ending.kinds)
        aims.scarcities.push_back({kind, ending.number, 300 * sign});
    }
    if (ending.condition == Condition::no_move) aims.sheds |= sign > 0 && variant.captures_forced;
    if (ending.condition == Condition::mate) aims.sheds |= sign > 0;
    if (ending.condition == Condition::checks) aims.counts_checks = sign > 0;
    if (ending.condition == Condition::quiet_moves) aims.quiet_limit = 2 * ending.number;
  }
}

int worth_in_play(const Variant& variant, const Aims& aims, Piece piece) {
  const int plain = variant[piece].royal_up_to == always_royal ? 0 : variant.pieces[piece].worth;
  if (aims.sheds) return -100 - (plain / 8);
  // Where pieces come back or take others with them, they differ less.
  const bool levels = variant.hands.captures != Hands::Captures::none || variant.captures_explode;
  return levels && plain > 0 ? 60 + (plain * 3 / 5) : plain;
}

void add_promotion(const Variant& variant, const Aims& aims, Piece piece, std::span<int> squares) {
  const Promotion& promotion = variant[piece].promotion;
  std::vector<Kind> forms = promotion.choices;
  if (promotion.face != no_kind) forms.push_back(promotion.face);
  int gain = 0;
  for (const Kind kind : forms) {
    gain = std::max(gain, aims.worth[piece_of(side_of(piece), kind)] - aims.worth[piece]);
  }
  const std::vector<int> distances = moves_to(variant, piece, promotion.zone);
  for (const int square : variant.squares) {
    const int distance = std::max(distances[square], 1);
    squares[square] += gain / (3 + (2 * distance * distance));
  }
}

void add_goals(const Variant& variant, Piece piece, std::span<int> squares) {
  // Where nobody can be mated, the race is all that there is.
  const int per_move = variant.has_royalty && !variant.checks_forbidden ? 15 : 150;
  for (const Ending& ending : variant.endings) {
    if (ending.condition != Condition::reach || ending.outcome != Outcome::win ||
        !concerns(variant, ending, piece)) {
      continue;
    }
    const int runners =
        ending.kinds.empty() ? 6 : std::max(1, Walker(variant).count(variant.start, piece));
    const std::vector<int> distances = moves_to(variant, piece, ending.region[side_of(piece)]);
    for (const int square : variant.squares) {
      const int distance = distances[square];
      squares[square] +=
          ((per_move * (out_of_reach - distance)) + (400 / (1 + distance))) / runners;
    }
  }
}

}  // namespace

Aims derive_aims(const Variant& variant) {
  const Grid& grid = variant.grid;
  Aims aims;
  read_aims_of_endings(variant, aims);
  for (int square = 0; square < grid.area(); ++square) {
    const Coordinates at = aims.coordinates.emplace_back(grid.coordinates(square));
    aims.centrality.push_back(
        (middleness(at.file, grid.width()) + middleness(at.rank, grid.height())) / 2);
  }
  std::vector<Piece> pieces;
  for (const Kind kind : variant.pieces.kinds()) {
    for (const Side side : {white, black}) {
      const Piece piece = pieces.emplace_back(piece_of(side, kind));
      aims.worth[piece] = worth_in_play(variant, aims, piece);
      const bool is_vital = std::ranges::any_of(aims.scarcities, [&](const Scarcity& scarcity) {
        return scarcity.kind == kind && scarcity.stake < 0 &&
               Walker(variant).count(variant.start, piece) <= scarcity.number + 1;
      });
      aims.prize[piece] = is_vital || variant[piece].may_be_royal() ? vital : aims.worth[piece];
    }
  }
  aims.placements.resize(variant.conducts.size() * grid.area());
  for (const Piece piece : pieces) {
    const auto squares = std::span(aims.placements).subspan(piece * grid.area(), grid.area());
    // The pieces on which the game depends keep out of the middle.
    const int boldness = aims.sheds ? 0 : aims.prize[piece] == vital ? -25 : 20;
    for (const int square : variant.squares) {
      squares[square] = aims.worth[piece] + (aims.centrality[square] * boldness / 100);
    }
    add_promotion(variant, aims, piece, squares);
    add_goals(variant, piece, squares);
  }
  return aims;
}

}  // namespace parlor::chess
