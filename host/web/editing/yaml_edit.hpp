// Changes values in a YAML file that a person wrote, and leaves every other line as it is.
#pragma once

#include <string>
#include <string_view>

#include "parlor/value.hpp"

namespace parlor::host {

// `before` and `after` are maps that stand for the document. Only where they differ is the text
// touched, and no comment is lost. A text that cannot be patched, say because an alias refers to
// the changed value, is written anew under its comments. A map is replaced whole where `before`
// has something other than a map.
std::string edited_yaml(std::string_view text, const Value& before, const Value& after);

// What a file that holds `held` comes to hold by that edit.
Value with_changes(const Value& held, const Value& before, const Value& after);

}  // namespace parlor::host
