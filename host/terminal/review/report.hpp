// A review as text: its graphs, the seats' figures, and the moves that lost most.
#pragma once

#include "review/review.hpp"
#include "table/snapshot.hpp"
#include "terminal/drawing/paint.hpp"

namespace parlor::host {

// It fits the room if it can.
std::vector<std::string> overview_lines(const Record& record, const Review& review,
                                        ScreenSize room);

// "12. Nf3 was a blunder..."
std::string numbered_comment(const Session& game, const ReviewedMove& move);

// The game as it would have stood after the better move, seen by its mover.
Snapshot after_better_move(const Record& record, const ReviewedMove& move);

// For a stream: the overview, and a board for each of those moves.
std::string review_text(const Record& record, const Review& review);

}  // namespace parlor::host
