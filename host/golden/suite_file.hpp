// The file `parlor.suite`, which names the variants for the golden files below it.
#pragma once

#include "os/folders.hpp"

namespace parlor::host {

// The nearest one in that folder or above it. Empty if there is none.
fs::path suite_file_for(const fs::path& folder);

// What a golden file in that folder may use: what the flags name, then what its suite does. All
// paths are absolute.
Folders folders_of_tests_in(const fs::path& folder, const Folders& from_flags);

}  // namespace parlor::host
