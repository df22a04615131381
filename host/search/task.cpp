#include "search/task.hpp"

namespace parlor::host {

Budget Control::budget_for(const Budget& own) const {
  const auto least = [](const auto& a, const auto& b) { return a && (!b || *a < *b) ? a : b; };
  const Budget& wanted = budget ? *budget : own;
  return {least(wanted.depth, limit.depth), least(wanted.nodes, limit.nodes),
          least(wanted.time, limit.time)};
}

}  // namespace parlor::host
