// Perft on several threads.
#pragma once

#include <span>
#include <vector>

#include "plugin/rules.hpp"

namespace parlor::host {

// The count under each of the moves. `depth` is at least 1.
std::vector<std::uint64_t> divide(const Rules& rules, const State& state,
                                  std::span<const Move> moves, int depth, int threads);

// The same in whole turns: the moves that one seat makes in a row count as one.
std::vector<std::uint64_t> divide_by_turns(const Rules& rules, const State& state,
                                           std::span<const Move> moves, int depth, int threads);

}  // namespace parlor::host
