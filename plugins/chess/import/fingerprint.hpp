// Tells whether two sets of options give the same game.
#pragma once

#include <string>

#include "model/variant.hpp"

namespace parlor::chess {

// All that decides a game, and nothing else: no names, looks, values or unused pieces.
std::string fingerprint(const Variant& variant);

}  // namespace parlor::chess
