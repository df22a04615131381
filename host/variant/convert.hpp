// Checks a tree against declared options, and gives it their types.
#pragma once

#include <string>
#include <vector>

#include "parlor/options.hpp"
#include "variant/node.hpp"

namespace parlor::host {

// The fields of a map that fit their declarations, in the declarations' order. It reports the
// others, and leaves them out. `noun` is what to call the keys in a message.
Value convert_fields(const Node& map, const std::vector<Option>& fields, const std::string& path,
                     const char* noun, Problems& problems);

// Adds the plain default of each field that is absent.
Value with_defaults(const Value& given, const std::vector<Option>& fields);

// What an option takes, in words: "a whole number from 4 to 26".
std::string expectation(const Option& option);

}  // namespace parlor::host
