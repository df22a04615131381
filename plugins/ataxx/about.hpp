// What Ataxx says about itself, and about a variant.
#pragma once

#include <parlor/about.hpp>

#include "variant.hpp"

namespace ataxx {

parlor::About about();
std::string how_to_play(Reach reach);
std::string variant_help(const Variant& variant);

}  // namespace ataxx
