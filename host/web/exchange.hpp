// Games that leave the page as files, and files that come into it.
#pragma once

#include "table/saves.hpp"
#include "web/workshop.hpp"

namespace parlor::host {

// The file's "name" and "text", as a record or in the game's own format. A record holds the seed,
// so a game with dice or secrets is refused until it is over.
Json exported(const Record& record, bool in_own_format, const Library& library);

// A copy of the game in a request's "text", which is the file "name". "game" picks one of several.
Record imported(const Json& request, const Library& library, const Workshop& workshop);
// How many there are to pick from.
std::size_t games_in(const Json& request, const Workshop& workshop);

}  // namespace parlor::host
