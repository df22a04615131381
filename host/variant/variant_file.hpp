// Reads a variant file, after those that it extends.
#pragma once

#include "variant/library.hpp"

namespace parlor::host {

// Both by the text alone.
bool is_variant_file(const fs::path& file);
bool looks_like_path(std::string_view variant);

Draft read_variant_file(const fs::path& file, const Library& library);

}  // namespace parlor::host
