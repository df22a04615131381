// What front ends may take for granted in a view.
#pragma once

#include <optional>
#include <string>

#include "parlor/editing.hpp"

namespace parlor::host {

// The first thing that is wrong, worded to follow "its view".
std::optional<std::string> flaw_in(const View& view, int seat_count);
std::optional<std::string> flaw_in(const Canvas& canvas);

}  // namespace parlor::host
