// The rules of a variant as sentences, for someone who has not seen its file.
#pragma once

#include <string>

#include "model/variant.hpp"

namespace parlor::chess {

// Each sentence starts with a space.
std::string turns_in_words(const Variant& variant);
std::string endings_in_words(const Variant& variant);
// What a picture of its moves does not show.
std::string piece_in_words(const Variant& variant, Kind kind);

}  // namespace parlor::chess
