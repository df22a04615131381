// A game's steps as the move list shows them. Each is worked out once for a viewer, however often
// it is sent.
#pragma once

#include <algorithm>
#include <map>
#include <mutex>

#include "session/session.hpp"

namespace parlor::host {

struct ListedStep {
  Move move;
  std::string text;
  bool is_notable;  // it set something off
};

// Safe on many threads.
class StepList {
 public:
  std::vector<ListedStep> of(const Session& session, const Viewer& viewer) {
    const std::lock_guard lock(mutex_);
    std::vector<ListedStep>& known = by_viewer_[{viewer.seat, viewer.reveal}];
    const std::vector<Session::Step>& steps = session.steps();
    known.erase(
        std::ranges::mismatch(known, steps, {}, &ListedStep::move, &Session::Step::move).in1,
        known.end());
    const auto listed = [&](std::size_t step) {
      const Events events =
          session.rules().events(session.state_before(step), steps[step].move, viewer);
      return ListedStep{steps[step].move, session.name_of(step, viewer, Style::display),
                        std::ranges::count(events, Effect::reveal, &Event::effect) > 0};
    };
    // A move that is sealed, or is so again after an undo, has another name than later.
    const std::size_t open = session.open_steps();
    known.resize(std::min(known.size(), open));
    while (known.size() < open) known.push_back(listed(known.size()));
    std::vector<ListedStep> all = known;
    while (all.size() < steps.size()) all.push_back(listed(all.size()));
    return all;
  }

 private:
  std::mutex mutex_;
  std::map<std::pair<int, bool>, std::vector<ListedStep>> by_viewer_;
};

}  // namespace parlor::host
