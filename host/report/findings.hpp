// What the games of a balance show, in sentences. All claims of one report together have one chance
// in twenty to be luck, so each needs more evidence when there are more settings to compare.
#pragma once

#include "match/balance.hpp"

namespace parlor::host {

// Of one among `settings`.
std::vector<std::string> findings(const Balance& balance, std::size_t settings = 1);

// Nothing for a single setting.
std::vector<std::string> comparison(const std::vector<Balance>& settings);

// "31.5 (30.9 to 32.1)".
std::string mean_text(const Estimate& mean);

}  // namespace parlor::host
