// The clock of all time limits.
#pragma once

#include <chrono>

namespace parlor::host {

using Clock = std::chrono::steady_clock;
using Milliseconds = std::chrono::milliseconds;

}  // namespace parlor::host
