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

// One entry of a map, whose value has its declared types. It reads back to the byte, and text stays
// text for any reader of YAML. The comment ends its first line.
std::string to_yaml_entry(std::string_view key, const Value& value, std::size_t indent = 0,
                          std::string_view comment = {});

// Whether that entry is one line that is short enough to read.
bool is_short_entry(std::string_view key, const Value& value, std::size_t indent);

// The line that opens a map whose entries follow.
std::string to_yaml_heading(std::string_view key, std::size_t indent);

}  // namespace parlor::host
