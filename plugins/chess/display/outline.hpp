// What a host learns of chess, and of one variant, before a game starts.
#pragma once

#include <parlor/about.hpp>

#include "model/variant.hpp"

namespace parlor::chess {

About about_chess();
Outline outline_of(const Variant& variant);

}  // namespace parlor::chess
