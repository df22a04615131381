// The requests of the text protocol that lead to a game, for whoever must see it again.
#pragma once

#include "variant/variant.hpp"

namespace parlor::host {

// "new VARIANT KEY=VALUE... seed=N", quoted where it must be.
std::string new_request(std::string_view variant, const std::vector<std::string>& settings,
                        std::uint64_t seed);

// The same without the variant's file, and with chance left to the requests that follow.
std::string new_request(const Variant& variant, std::uint64_t seed);

}  // namespace parlor::host
