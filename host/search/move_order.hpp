// Which moves a search tries first: the table's, the forcing ones, then those that did well before.
#pragma once

#include <array>
#include <cstdlib>
#include <optional>
#include <vector>

#include "plugin/rules.hpp"

namespace parlor::host {

struct Candidate {
  Move move;
  Traits traits;
  int priority;
};

class MoveOrder {
 public:
  explicit MoveOrder(std::size_t plies) : killers_(plies) {}

  int priority(Move move, Traits traits, int seat, int ply, std::optional<Move> best) const {
    if (move == best) return 1 << 30;
    if (is_forcing(traits) && traits.promise >= 0) return (1 << 28) + traits.promise;
    const int guess = (traits.promise * 64) + history_[slot(move, seat)];
    if (is_forcing(traits)) return guess;
    return guess + (move == killers_[ply][0] ? 12'000 : move == killers_[ply][1] ? 9'000 : 0);
  }

  // `tried` ends with the move that was too good for the opponent to allow.
  void learn(std::span<const Candidate> tried, int seat, int ply, int depth) {
    const Candidate& refutation = tried.back();
    if (is_forcing(refutation.traits)) return;
    auto& killers = killers_[ply];
    if (killers[0] != refutation.move) killers = {refutation.move, killers[0]};
    const int bonus = std::min(16 * depth * depth, 1200);
    for (const Candidate& candidate : tried) {
      // The second term keeps it within history_limit, and lets old lessons fade.
      int& history = history_[slot(candidate.move, seat)];
      history += (&candidate == &refutation ? bonus : -bonus) - (history * bonus / history_limit);
    }
  }

  // Brings the best of the candidates from `index` on to `index`. Most nodes need only a few.
  static const Candidate& select(std::span<Candidate> candidates, std::size_t index) {
    std::size_t best = index;
    for (std::size_t i = index + 1; i < candidates.size(); ++i) {
      if (candidates[i].priority > candidates[best].priority) best = i;
    }
    std::swap(candidates[index], candidates[best]);
    return candidates[index];
  }

 private:
  static constexpr int history_limit = 6000;

  static std::size_t slot(Move move, int seat) { return ((move * 0x9E3779B1U) >> 19) * 2 + seat; }

  std::vector<std::array<std::optional<Move>, 2>> killers_;
  std::vector<int> history_ = std::vector<int>(1 << 14);
};

}  // namespace parlor::host
