// A variant explained: how to play, the notation, and every option. It shows no secret.
#pragma once

#include <string>

#include "variant/variant.hpp"

namespace parlor::host {

std::string description_text(const Variant& variant);

// The part of it that a player needs.
std::string rules_text(const Variant& variant);

}  // namespace parlor::host
