#include "match/ratings.hpp"

#include <cmath>
#include <numbers>
#include <numeric>

namespace parlor::host {
namespace {

struct Meeting {
  int player;
  int rival;
  double games;
  double points;
  double variance;  // of its points in all those games
};

// Each match from both sides. One imagined draw keeps a clean sweep from an endless rating.
std::vector<Meeting> meetings_of(std::span<const Tally> tallies) {
  std::vector<Meeting> all;
  for (const Tally& tally : tallies) {
    for (const int side : {0, 1}) {
      const Sums& halves = tally.players[side].half_points;
      const double games = static_cast<double>(halves.count) + 1;
      const double points = (static_cast<double>(halves.total) + 1) / 2;
      // For the spread it counts as half a win and half a loss, so that draws alone are not
      // certain.
      const double squares = (static_cast<double>(halves.squares) + 2) / 4;
      all.push_back({tally.heading.pairing[side], tally.heading.pairing[1 - side], games, points,
                     (squares - (points * points / games)) * tally.variety.repeats()});
    }
  }
  return all;
}

}  // namespace

std::vector<Estimate> ratings_of(std::span<const Tally> tallies) {
  const std::vector<Meeting> meetings = meetings_of(tallies);
  const std::size_t count = tallies.front().heading.field.size();
  std::vector<double> strengths(count);  // natural logarithms of the odds
  std::vector<double> slopes(count);     // of a player's expected points, by its strength
  // Newton's method, for one player at a time.
  for (int round = 0; round < 2000; ++round) {
    for (int player = 0; player < std::ssize(strengths); ++player) {
      double surplus = 0;
      slopes[player] = 0;
      for (const Meeting& meeting : meetings) {
        if (meeting.player != player) continue;
        const double expected = 1 / (1 + std::exp(strengths[meeting.rival] - strengths[player]));
        surplus += meeting.points - (meeting.games * expected);
        slopes[player] += meeting.games * expected * (1 - expected);
      }
      if (slopes[player] > 0) strengths[player] += std::clamp(surplus / slopes[player], -1.0, 1.0);
    }
  }
  constexpr double elo_per_unit = 400 / std::numbers::ln10;
  const double mean =
      std::accumulate(strengths.begin(), strengths.end(), 0.0) / static_cast<double>(count);
  std::vector<Estimate> ratings;
  for (int player = 0; player < std::ssize(strengths); ++player) {
    double variance = 0;
    for (const Meeting& meeting : meetings)
      variance += meeting.player == player ? meeting.variance : 0;
    const double value = elo_per_unit * (strengths[player] - mean);
    // As if the others' ratings were known.
    const double reach =
        slopes[player] > 0 ? 1.96 * elo_per_unit * std::sqrt(variance) / slopes[player] : INFINITY;
    ratings.push_back({value, value - reach, value + reach});
  }
  return ratings;
}

}  // namespace parlor::host
