// Finds what only play shows of a variant: parts of its rules that never apply, and gaps in them.
#pragma once

#include <functional>
#include <string>
#include <vector>

#include "plugin/rules.hpp"

namespace parlor::host {

struct ClauseFindings {
  struct Gap {
    Clause clause;
    std::vector<std::string> moves;  // that lead to it from the start
  };

  std::vector<Clause> unused;
  std::vector<Gap> gaps;
  int games = 0;
};

// Plays seeded games from `start`. It calls `on_move` before each move, as a sign of life.
ClauseFindings exercise_clauses(const Rules& rules, const State& start,
                                const std::function<void()>& on_move);

}  // namespace parlor::host
