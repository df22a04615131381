// The keys under `rules`, which are applied in order. A plain key replaces an option whole, and a
// dotted key such as `pieces.a.value` adds, changes or removes one entry within it. A `null`
// removes the entry, or returns the option to its default.
#pragma once

#include "plugin/module.hpp"
#include "variant/node.hpp"

namespace parlor::host {

// The option that a key belongs to: all before its first dot.
std::string_view option_of(std::string_view key);

// Whether `inner` is `outer`, or a key within it.
bool is_within(std::string_view inner, std::string_view outer);

// Adds the keys of one file, or one override, and drops those that they make void.
void add_keys(Node& keys, const std::vector<Node>& added);

// One node for each option that the keys speak of. A dotted key for an option that no plain key
// gives starts from the option's default.
Node merged_rules(const Node& keys, const Module& module, Problems& problems);

}  // namespace parlor::host
