// Unified diffs.
#pragma once

#include <string>
#include <string_view>

namespace parlor::host {

// Safe to print: control characters come out as escapes.
std::string unified_diff(std::string_view expected, std::string_view actual, std::string_view file);

}  // namespace parlor::host
