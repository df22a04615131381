// Games of self-play as a file, to carry from many machines to the one that learns. It has a line
// of JSON that says what they are of, and then one for each game.
#pragma once

#include "players/model_file.hpp"
#include "train/self_play.hpp"

namespace parlor::host {

std::string games_heading(const Fit& fit, std::uint64_t count);
std::string game_line(const SelfPlayed& played);

// Plays each game again by the rules, and hands it on. Refuses a file that does not fit, is cut
// short or has a wrong line, with its name and the line's number.
void read_games(std::string_view text, const std::string& name, const VariantPtr& variant,
                const Fit& fit, const std::function<void(SelfPlayed)>& take);

}  // namespace parlor::host
