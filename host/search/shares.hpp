// What the end of a simulation is worth to each seat.
#pragma once

#include <array>

#include "model/evaluator.hpp"
#include "search/task.hpp"

namespace parlor::host {

// From 0 for last alone to 1 for first alone, by seat.
using Shares = std::array<float, max_seats>;

// Of two sides, that of the seat to act is judged, and the other gets the rest.
Shares shares_by_evaluation(const Rules& rules, const State& state, int actor,
                            Evaluator& evaluator);
Shares shares_by_rank(const Rules& rules, const Standings& standings);

// A puzzle has no rival to compare with, so a score is held against those of random play.
class PuzzleScale {
 public:
  // `score_weight` of a share goes by the score, and the rest by whether it is solved.
  PuzzleScale(const Root& root, float score_weight);

  Shares shares(const Standings& standings) const;

 private:
  float score_weight_;
  float usual_ = 0;
  float spread_ = 1;
};

}  // namespace parlor::host
