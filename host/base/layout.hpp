// Lays text out for a terminal: paragraphs and tables.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace parlor::host {

// Breaks lines at spaces to fit `width`, each behind `indent`. Indented lines stay as they are.
std::string wrap(std::string_view text, std::size_t width, std::string_view indent = {});

// Rows of cells in aligned columns, two spaces apart. Columns in `right` (a bit each) align right.
std::string tabulate(const std::vector<std::vector<std::string>>& rows, unsigned right = 0);

}  // namespace parlor::host
