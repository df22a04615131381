// The parts of a self-contained HTML report. All text that is passed in stays text.
#pragma once

#include <map>
#include <string>
#include <vector>

#include "lab/statistics.hpp"

namespace parlor::host::page {

std::string document(std::string_view title, std::string_view body);
std::string heading(std::string_view text);
std::string paragraph(std::string_view text);
std::string list(const std::vector<std::string>& items);
// The first row is the header.
std::string table(const std::vector<std::vector<std::string>>& rows);

struct Bar {
  std::string label;
  Estimate estimate;
  std::string text;  // the value in words
  int series = 0;    // picks the colour
};

// Bars from 0 to `most` with their intervals. `mark` draws a dashed line, unless it is 0.
std::string bar_chart(std::string_view caption, const std::vector<Bar>& bars, double most,
                      double mark = 0);

std::string histogram(std::string_view caption,
                      const std::map<std::uint64_t, std::uint64_t>& counts);

}  // namespace parlor::host::page
