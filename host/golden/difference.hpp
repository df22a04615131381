// Shows people how two replies differ.
#pragma once

#include "golden/matching.hpp"

namespace parlor::host {

struct Headings {
  std::string_view before = "expected";
  std::string_view after = "actual";
};

// Boards side by side, views key by key, and other lines behind - and +, with ^ under the words
// that differ. It is safe to print, and cut short if it is long.
std::string shown_difference(std::string_view request, const Lines& before, const Lines& after,
                             Headings headings = {});

// Equal for replies that differ in the same way, whatever their squares and numbers.
std::string kind_of_difference(std::string_view request, const Lines& before, const Lines& after);

// Colours the lines behind -, + and ^, if colour is in use.
std::string coloured_difference(std::string_view text);

}  // namespace parlor::host
