// For files that people edit by hand, which Windows may save as UTF-16.
#pragma once

#include <string>
#include <string_view>

namespace parlor::host {

// Takes UTF-8, or UTF-16 behind its byte order mark, and refuses all else. `file` is for messages.
std::string as_utf8(std::string_view bytes, std::string_view file);

}  // namespace parlor::host
