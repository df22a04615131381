// How moves are written and told.
#pragma once

#include <optional>
#include <parlor/view.hpp>
#include <string>
#include <string_view>
#include <vector>

namespace reversi {

// Every other move is the number of its square.
inline constexpr parlor::Move pass = 1024;

std::string move_name(const parlor::Grid& grid, parlor::Move move);

// Two letters, the row and then the column: `cd` is d3.
std::optional<parlor::Coordinates> parse_row_and_column(std::string_view text);

// A square in either spelling, or `pass`, whether or not it can be played.
parlor::Move parse_any_move(const parlor::Grid& grid, std::string_view text);

// The seat's name at the start of a sentence.
std::string seat_title(int seat);

parlor::Event pass_event(int seat);
void tell_placing(int seat, const std::string& site, const std::vector<std::string>& flipped,
                  parlor::Events& events);

}  // namespace reversi
