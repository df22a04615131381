// Spells typed options as briefly as a person would. What comes out reads back as what went in.
#pragma once

#include "parlor/options.hpp"

namespace parlor::host {

// Runs of squares become ranges.
Value with_ranges(const Value& value, const Option& option);

// That, and records leave out the fields that have their defaults.
Value shortened(const Value& value, const Option& option);

// Only the latter.
Value without_defaults(const Value& value, const Option& option);

// Adds the keys that turn the option's value `before` into `after`: none if they are equal, and
// dotted keys where entries of a map stay as they were.
void add_differences(Value& keys, const Option& option, const Value& before, const Value& after);

}  // namespace parlor::host
