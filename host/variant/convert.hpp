// Checks a tree against declared options, and gives it their types.
#pragma once

#include <string>
#include <vector>

#include "parlor/options.hpp"
#include "variant/node.hpp"

namespace parlor::host {

// More keys than any game wants; it keeps the lookups in a Value short.
inline constexpr std::size_t most_map_keys = 256;

// A word, perhaps after a '+'.
bool is_map_key(std::string_view key);

// The option itself, or the first alternative of a one_of that the node fits. If it fits none, a
// list or a map gets the alternative of its shape that it comes closest to.
const Option& alternative_for(const Node& node, const Option& option);
const Option& alternative_for(const Node& node, Option&& option) = delete;

// The fields of a map that fit their declarations, in the declarations' order. It reports the
// others, and leaves them out. `noun` is what to call the keys in a message.
Value convert_fields(const Node& map, const std::vector<Option>& fields, const std::string& path,
                     const char* noun, Problems& problems);

// For an editor: the parts that fit have their types, and the others are as written.
Value typed_where_it_fits(const Node& node, const Option& option);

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
