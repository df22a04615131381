// Profiles and leaderboards as JSON, for scripts and the page. docs/playing.md has the keys.
#pragma once

#include "store/store.hpp"
#include "variant/json.hpp"

namespace parlor::host {

Json to_json(const Profile& profile);
Json to_json(const Award& award);
Json to_json(const Leaderboard& leaderboard);

}  // namespace parlor::host
