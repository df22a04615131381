// Writes golden transcripts by running requests.
#pragma once

#include <string>

#include "protocol/protocol.hpp"

namespace parlor::host {

// A random game from that request to its end, with some refused requests in it.
std::string record_random_game(const Library& library, const std::string& opening,
                               std::uint64_t seed);

}  // namespace parlor::host
