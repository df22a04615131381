// A game's moves as people read them. Each is spelt once for a viewer, however often it is sent.
#pragma once

#include <map>
#include <mutex>

#include "session/session.hpp"

namespace parlor::host {

// Safe on many threads.
class MoveNames {
 public:
  std::vector<std::string> of(const Session& session, const Viewer& viewer) {
    const std::lock_guard lock(mutex_);
    auto& [moves, names] = by_viewer_[{viewer.seat, viewer.reveal}];
    const std::vector<Session::Step>& steps = session.steps();
    moves.resize(std::ranges::mismatch(moves, steps, {}, {}, &Session::Step::move).in1 -
                 moves.begin());
    names.resize(moves.size());
    while (moves.size() < steps.size()) {
      names.push_back(session.name_of(moves.size(), viewer, Style::display));
      moves.push_back(steps[moves.size()].move);
    }
    return names;
  }

 private:
  std::mutex mutex_;
  std::map<std::pair<int, bool>, std::pair<std::vector<Move>, std::vector<std::string>>> by_viewer_;
};

}  // namespace parlor::host
