// The result of a round robin, for people and for scripts.
#pragma once

#include <span>

#include "match/tally.hpp"

namespace parlor::host {

std::string standings_text(std::span<const Tally> tallies);
std::string standings_json(std::span<const Tally> tallies);
std::string standings_html(std::span<const Tally> tallies);

}  // namespace parlor::host
