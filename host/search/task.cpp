#include "search/task.hpp"

namespace parlor::host {

Budget Control::budget_for(const Budget& own) const {
  const auto least = [](const auto& a, const auto& b) { return a && (!b || *a < *b) ? a : b; };
  Budget wanted = budget ? *budget : own;
  if (clock != nullptr) {
    if (wanted.yields_to_clock) wanted = {};
    wanted.time = least(
        wanted.time, std::optional(time_for_move(clock->had(clock->seat()), clock->increment())));
  }
  return {least(wanted.depth, limit.depth), least(wanted.nodes, limit.nodes),
          least(wanted.time, limit.time)};
}

}  // namespace parlor::host
