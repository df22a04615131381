// A match's result for people and for scripts. It holds no times, so equal games give equal bytes.
#pragma once

#include "base/json.hpp"
#include "match/tally.hpp"

namespace parlor::host {

std::string summary_text(const Tally& tally);
std::string summary_json(const Tally& tally);
std::string summary_html(const Tally& tally);
inline constexpr std::string_view summary_kind = "parlor report";

// A player for a page that others will read: an engine without its folders and arguments.
std::string public_name(const std::string& player);

// "games 3 to 5 and 9", counted from 1; empty if the tally has all games of its match.
std::string missing_games(const Tally& tally);

// {"value", "low", "high"}, rounded; what is infinite is null.
Json to_json(const Estimate& estimate);

}  // namespace parlor::host
