// Ranges in lists of squares: a1-h1 is a rank, and a1-h3 a rectangle.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace parlor::host {

// Rank by rank and from the left, whichever corners name the range. Nothing if the text is no
// range.
std::vector<std::string> squares_in_range(std::string_view text);

// The same squares in the same order, with a range for each run of four or more.
std::vector<std::string> with_ranges(const std::vector<std::string>& squares);

}  // namespace parlor::host
