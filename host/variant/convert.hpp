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

// Whether a node has the option's type and size, whatever its items are.
bool fits_itself(const Node& node, const Option& option);

// The ends of a range, or each value of a choice.
std::vector<Value> extreme_values(const Option& option);

// All of those but the defaults, as KEY=VALUE.
std::vector<std::string> extreme_settings(const std::vector<Option>& options);

// Adds the plain default of each field that is absent.
Value with_defaults(const Value& given, const std::vector<Option>& fields);

// What an option takes, in words: "a whole number from 4 to 26".
std::string expectation(const Option& option);

}  // namespace parlor::host
