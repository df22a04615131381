// Perft on several threads.
#pragma once

#include <string>
#include <utility>
#include <vector>

#include "session/session.hpp"

namespace parlor::host {

// The count under each move, in byte order. `depth` is at least 1.
std::vector<std::pair<std::string, std::uint64_t>> divide(const Session& session, int depth,
                                                          int threads);

}  // namespace parlor::host
