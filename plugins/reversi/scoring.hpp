// Who has won, and by what score.
#pragma once

#include <parlor/standings.hpp>

#include "reversi/variant.hpp"

namespace reversi {

// `unclaimed` squares widen the winner's margin, whichever way the goal lies.
inline parlor::Standings standings_of(int blacks, int whites, int unclaimed, Goal goal,
                                      const char* reason) {
  const auto share = [unclaimed](int own, int other) {
    return own + (own > other ? unclaimed : own == other ? unclaimed / 2 : 0);
  };
  auto standings =
      parlor::Standings::by_score({share(blacks, whites), share(whites, blacks)}, reason);
  if (goal == Goal::fewest) std::swap(standings.ranks[black], standings.ranks[white]);
  return standings;
}

}  // namespace reversi
