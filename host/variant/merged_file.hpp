// A variant as one file that needs no other, with a comment on where each value came from.
#pragma once

#include <string>

#include "variant/variant.hpp"

namespace parlor::host {

// `variant` was built from `draft`. The text holds secret options too, or it would be another game.
std::string merged_file_text(const Draft& draft, const Variant& variant);

}  // namespace parlor::host
