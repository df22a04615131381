// The files that the cases depend on.
#pragma once

#include "golden/comparison.hpp"
#include "os/watch.hpp"

namespace parlor::host {

// The cases below these paths, their variants and the modules.
FileLister needs_of_cases(const std::vector<fs::path>& paths, const Folders& from_flags);

}  // namespace parlor::host
