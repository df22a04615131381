#include "golden/diff.hpp"

#include <algorithm>
#include <dtl/dtl.hpp>
#include <sstream>

#include "base/text.hpp"

namespace parlor::host {

std::string unified_diff(std::string_view expected, std::string_view actual,
                         std::string_view file) {
  const std::array texts{printable_lines(expected), printable_lines(actual)};
  std::vector<std::string_view> before = lines_of(texts[0]);
  std::vector<std::string_view> after = lines_of(texts[1]);
  constexpr std::ptrdiff_t context = 3;
  const auto same_at_end =
      std::mismatch(before.rbegin(), before.rend(), after.rbegin(), after.rend()).first -
      before.rbegin();
  for (auto* lines : {&before, &after})
    lines->resize(lines->size() - std::max<std::ptrdiff_t>(same_at_end - context, 0));
  // The cost is the square of the lines that differ, and nobody reads that many.
  constexpr std::size_t most_lines = 5000;
  const std::size_t end = std::ranges::mismatch(before, after).in1 - before.begin() + most_lines;
  const bool is_cut = std::max(before.size(), after.size()) > end;
  before.resize(std::min(before.size(), end));
  after.resize(std::min(after.size(), end));

  dtl::Diff<std::string_view> diff(before, after);
  diff.compose();
  diff.composeUnifiedHunks();
  std::ostringstream hunks;
  diff.printUnifiedFormat(static_cast<std::ostream&>(hunks));
  const std::string name = printable(file);
  return cat("--- ", name, "\texpected\n+++ ", name, "\tactual\n", hunks.str(),
             is_cut ? "(the lines after these were not compared)\n" : "");
}

}  // namespace parlor::host
