// Results, profiles and leaderboards as text.
#pragma once

#include <string>
#include <vector>

#include "table/saves.hpp"
#include "table/snapshot.hpp"

namespace parlor::host {

// The ranks and scores, what each profile earned, and the seed.
std::string result_text(const Snapshot& snapshot);

std::string profile_text(const Profile& profile);
std::string profiles_text(const std::vector<Profile>& profiles);
std::string leaderboard_text(const Leaderboard& leaderboard);

// With their ids.
std::string saves_text(std::string_view title, const std::vector<SavedGame>& games);

// Cells for a menu: the variant, the players, how far it has come and when it was played.
std::vector<std::string> save_cells(const SavedGame& game);

}  // namespace parlor::host
