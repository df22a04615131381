// Spreads numbered jobs over threads.
#pragma once

#include <cstddef>
#include <functional>

namespace parlor::host {

// The cores that this process may use.
int core_count();

// Runs `job(number)` for each number below `count`, handing them out in order. After an
// exception no further job starts, and the first is thrown here.
void in_parallel(std::size_t count, int threads,
                 const std::function<void(std::size_t number)>& job);

}  // namespace parlor::host
