#include "base/layout.hpp"

#include <algorithm>

#include "base/encoding.hpp"
#include "base/text.hpp"

namespace parlor::host {

std::string wrap(std::string_view text, std::size_t width, std::string_view indent) {
  std::string wrapped;
  for (const std::string_view paragraph : lines_of(text)) {
    std::string line;
    if (paragraph.starts_with(' ')) {
      line = paragraph;
    } else {
      for (const std::string_view word : words(paragraph)) {
        if (!line.empty() &&
            indent.size() + display_width(line) + 1 + display_width(word) > width) {
          wrapped += cat(indent, line, '\n');
          line.clear();
        }
        line += cat(line.empty() ? "" : " ", word);
      }
    }
    wrapped += line.empty() ? "\n" : cat(indent, line, '\n');
  }
  return wrapped;
}

std::string tabulate(const std::vector<std::vector<std::string>>& rows, unsigned right) {
  std::vector<std::size_t> widths;
  for (const auto& row : rows) {
    widths.resize(std::max(widths.size(), row.size()));
    for (std::size_t i = 0; i < row.size(); ++i)
      widths[i] = std::max(widths[i], display_width(row[i]));
  }
  std::string table;
  for (const auto& row : rows) {
    std::string line;
    for (std::size_t i = 0; i < row.size(); ++i) {
      const std::string padding(widths[i] - display_width(row[i]), ' ');
      line += cat((right >> i & 1) != 0 ? padding + row[i] : row[i] + padding, "  ");
    }
    line.erase(line.find_last_not_of(' ') + 1);
    table += line + '\n';
  }
  return table;
}

}  // namespace parlor::host
