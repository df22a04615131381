// Profiles and leaderboards as JSON, for scripts and the page. docs/playing.md has the keys.
#pragma once

#include "base/json.hpp"
#include "store/store.hpp"

namespace parlor::host {

Json to_json(const Profile& profile);
Json to_json(const Award& award);
Json to_json(const Leaderboard& leaderboard);

// What `profile --json` and `leaderboard --json` print: one line.
std::string json_text_of(const Profile& profile);
std::string json_text_of(const std::vector<Profile>& profiles);
std::string json_text_of(const Leaderboard& leaderboard);
std::string json_text_of(const std::vector<Leaderboard>& leaderboards);

}  // namespace parlor::host
