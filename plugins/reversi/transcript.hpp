// Othello transcripts, as players pass them around: f5d6c3...
#pragma once

#include <parlor/files.hpp>
#include <string>
#include <string_view>
#include <vector>

#include "reversi/variant.hpp"

namespace reversi {

// Each line is a game, unless it carries on a numbered move list. It may open with a position.
void read_transcripts(std::string_view text, const parlor::GameTaker& take);

// A transcript is read by the usual rules, so this refuses those that would give another game.
void require_transcript_for(const Variant& variant);

// The lines for those of its rules that change only the score.
std::string rule_tags(const Variant& variant);

// One line without the passes. It opens with the position if that is not the usual start, and
// follows a line with the result if the game was stopped with those ranks.
std::string write_transcript(const Diagram& start, const parlor::Grid& grid,
                             const std::vector<parlor::Move>& moves,
                             const std::vector<int>& stopped_with);

}  // namespace reversi
