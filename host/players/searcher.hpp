// Lets a search, which knows rules and states alone, play in a session.
#pragma once

#include "players/player.hpp"

namespace parlor::host {

// The turn of the seat to act.
inline Root root_of(const Session& session) {
  const Rules& rules = session.rules();
  LineOfPlay line(rules);
  State state;
  const std::size_t open = session.open_steps();
  for (std::size_t step = 0; rules.has_adjudication() && step <= open; ++step) {
    state = session.state_before(step);
    rules.redraw(state, session.actor().seat, 0);  // a key may depend on the secrets
    line.remember(state);
  }
  Root root{rules,
            session.state(),
            session.actor().seat,
            session.moves(),
            std::move(line),
            session.bot_seed(),
            open < session.steps().size() ? &session.state_before(open) : nullptr};
  if (rules.outline().secrets) return root;
  root.start_key = hash_bytes(session.state_before(0).data(), session.state().size());
  root.history.reserve(session.steps().size());
  for (const Session::Step& step : session.steps()) root.history.push_back(step.move);
  return root;
}

template <class Method>
class Searcher : public Player {
 public:
  explicit Searcher(Method method) : method_(std::move(method)) {}
  Move choose(const Session& session, const Control& control) override {
    return method_.choose(root_of(session), control);
  }

 private:
  Method method_;
};

template <class Method>
std::unique_ptr<Player> as_player(Method method) {
  return std::make_unique<Searcher<Method>>(std::move(method));
}

}  // namespace parlor::host
