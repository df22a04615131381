// What follows from an option's declaration for the values that a module hands over.
#pragma once

#include <string_view>

#include "parlor/options.hpp"

namespace parlor::host {

// The declaration of a record's field or of a map's or a list's item, or nothing.
const Option* part_of(const Option& option, std::string_view key);

bool is_list_of_squares(const Option& option);

// The option itself, or the alternative of a one_of that has the shape of this list or map.
const Option& shape_of(const Value& value, const Option& option);
const Option& shape_of(const Value& value, Option&& option) = delete;

// A default as if a user had written it: its records have the defaults of their fields, and its
// ranges are single squares. So changing one entry of it leaves the others as they were.
Value spelt_out_default(const Value& value, const Option& option);

}  // namespace parlor::host
