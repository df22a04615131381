// Golden files of whole games.
#pragma once

#include "recording/subject.hpp"
#include "session/record.hpp"

namespace parlor::host {

inline constexpr std::string_view random_game_comment =
    "A random game. `parlor test` checks that it still goes like this.";

// It has some refused requests in it.
std::string record_random_game(const Library& library, const Subject& subject, std::uint64_t seed);

std::string record_played_game(const Library& library, const Subject& subject,
                               const Session& played);

}  // namespace parlor::host
