// Replies to `view`, which are compared and shown key by key.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace parlor::host {

bool is_view(std::string_view line);

// The written view may leave out keys of the top level, and have its keys in any order.
bool view_matches(std::string_view written, std::string_view printed);

// The printed view, with only those of its keys.
std::string view_with_keys(std::string_view printed, const std::vector<std::string>& keys);
std::string view_with_keys_of(std::string_view written, std::string_view printed);

// One line for each value or item, such as "tokens.e4: seat 0, look "disc"".
std::vector<std::string> view_lines(std::string_view line);

}  // namespace parlor::host
