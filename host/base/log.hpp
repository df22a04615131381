// The log, on stderr. This front keeps spdlog's heavy headers in one file.
#pragma once

#include <string_view>

namespace parlor::host::log {

// Refuses a name that is no level.
void set_level(std::string_view name);

void debug(std::string_view message);
void warn(std::string_view message);

}  // namespace parlor::host::log
