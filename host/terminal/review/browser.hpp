// A review on a screen: people step through it, try again at each mistake, or play on from
// anywhere.
#pragma once

#include "review/review.hpp"
#include "terminal/input/prompt.hpp"
#include "variant/library.hpp"

namespace parlor::host {

// For the games in which people try other moves.
struct TrialSettings {
  const Library& library;
  Milliseconds pause;
};

// It makes the review first, with its progress. It throws InputEnded.
void browse_review(const Record& record, const ReviewPlan& plan, Prompt& prompt,
                   const TrialSettings& trials);

}  // namespace parlor::host
