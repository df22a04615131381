// Goes on with a match from its file.
#pragma once

#include "match/match.hpp"
#include "os/files.hpp"

namespace parlor::host {

// Adds the file's games of that slice to the tally. Whatever has become of the module, the match
// goes on as long as today's rules play each stored game alike. Unless `keeps_opening`, it takes
// the file's.
void resume_match(const fs::path& file, const VariantPtr& variant, const MatchRun& slice,
                  bool keeps_opening, std::span<Tally> tallies);

}  // namespace parlor::host
