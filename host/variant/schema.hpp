// A JSON Schema (draft 7) of variant files, made from the games' declarations.
#pragma once

#include <string>

#include "variant/listing.hpp"

namespace parlor::host {

// A file's `game`, or an `extends` that names a listed variant, picks its game's options. Any other
// file must fit one of the listed games.
std::string schema_text(const Listing& listing, const Library& library);

}  // namespace parlor::host
