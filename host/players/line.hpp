// What a bot may know of a game: states with the secrets drawn afresh, and their repetitions.
#pragma once

#include "session/session.hpp"

namespace parlor::host {

// The present state, as the seat to act might imagine it.
inline State imagined_state(const Session& session, std::uint64_t seed) {
  State state = session.state();
  session.rules().redraw(state, session.actor().seat, seed);
  return state;
}

// The keys of the game so far, the present state included. Empty if repetition does not matter.
inline detail::Repetitions line_so_far(const Session& session) {
  detail::Repetitions line;
  const Rules& rules = session.rules();
  if (!rules.has_adjudication()) return line;
  State state;
  for (std::size_t step = 0; step <= session.steps().size(); ++step) {
    state = session.state_before(step);
    rules.redraw(state, session.actor().seat, 0);  // a key may depend on the secrets
    line.push(rules.key(state));
  }
  return line;
}

}  // namespace parlor::host
