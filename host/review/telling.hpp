// A review in words, as JSON, and as notes in a game's own file.
#pragma once

#include "base/json.hpp"
#include "review/review.hpp"

namespace parlor::host {

// "37%".
std::string chances_text(double chances);

// The number of each step's round, as the lists of moves count them.
std::vector<int> rounds_of(const Session& game);
inline int round_of(const Session& game, std::size_t step) { return rounds_of(game).at(step); }

// As the seat that was to move would read it.
std::string shown_name(const Session& game, std::size_t step, Move move);

// "Nf3 was a blunder: it took white's chances from 55% to 12%. Better was d4."
std::string comment_on(const Session& game, const ReviewedMove& move);

// What to tell somebody who has tried another move there.
struct Retrial {
  bool is_good = false;
  std::string words;
};
Retrial retry(const Session& game, const Review& review, const ReviewedMove& mistake, Move move);

// docs/formats.md has the keys.
Json review_json(const Session& game, const Review& review);
std::string review_json_text(const Session& game, const Review& review);

// Refuses a game whose own format would drop the notes, or cannot hold the game.
void require_room_for_notes(const Record& record);

// In the game's own format.
std::string annotated_text(const Record& record, const Review& review);

}  // namespace parlor::host
