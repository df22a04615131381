// Reading and writing YAML.
#pragma once

#include "variant/node.hpp"

namespace parlor::host {

// Reads one document. A repeated key is added to `problems`; what ends the reading throws a
// VariantError. `file` is for the places, and may be empty.
Node parse_yaml(std::string_view text, const std::string& file, Problems& problems);

// A value on one line: [a1, b2].
std::string to_flow_yaml(const Value& value);

// A map as a file that people like to read.
std::string to_block_yaml(const Value& map);

}  // namespace parlor::host
