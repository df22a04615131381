// The whole vocabulary of a rule book, as options.
#pragma once

#include <parlor/about.hpp>

namespace rulebook {

parlor::About about_rulebook();

// The keys of a region that is written as a map.
const std::vector<std::string>& region_keys();

}  // namespace rulebook
