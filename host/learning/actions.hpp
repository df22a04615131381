// A fixed range of whole numbers for a variant's moves.
#pragma once

#include "plugin/rules.hpp"

namespace parlor::host {

class Actions {
 public:
  // Refuses a game for which there is no such range, with what it lacks.
  explicit Actions(const Rules& rules);

  std::uint32_t count() const { return count_; }
  // The action of each of a seat's moves, in their order.
  void number(const State& state, const Moves& moves, std::vector<std::uint32_t>& actions) const;

 private:
  const Rules* rules_;
  bool is_declared_ = false;
  std::uint32_t count_ = 0;
};

}  // namespace parlor::host
