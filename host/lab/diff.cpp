#include "lab/diff.hpp"

#include <algorithm>
#include <dtl/dtl.hpp>

#include "os/text.hpp"

namespace parlor::host {
namespace {

constexpr std::size_t context = 3;

using Edits = std::vector<std::pair<std::string_view, dtl::elemInfo>>;

// `before` and `after` count the lines of each side that precede the hunk, and move past it.
std::string hunk(const Edits& edits, std::size_t first, std::size_t end, std::size_t& before,
                 std::size_t& after) {
  std::string body;
  std::size_t removed = 0;
  std::size_t added = 0;
  for (std::size_t i = first; i < end; ++i) {
    const dtl::edit_t kind = edits[i].second.type;
    removed += kind != dtl::SES_ADD ? 1 : 0;
    added += kind != dtl::SES_DELETE ? 1 : 0;
    body += cat(kind == dtl::SES_ADD      ? '+'
                : kind == dtl::SES_DELETE ? '-'
                                          : ' ',
                printable(edits[i].first), '\n');
  }
  const std::string header = cat("@@ -", before + (removed > 0 ? 1 : 0), ',', removed, " +",
                                 after + (added > 0 ? 1 : 0), ',', added, " @@\n");
  before += removed;
  after += added;
  return header + body;
}

}  // namespace

std::string unified_diff(std::string_view expected, std::string_view actual,
                         std::string_view file) {
  dtl::Diff<std::string_view> diff(lines_of(expected), lines_of(actual));
  diff.compose();
  Edits edits = diff.getSes().getSequence();
  const auto is_common = [](const auto& edit) { return edit.second.type == dtl::SES_COMMON; };

  std::string text =
      cat("--- ", printable(file), "\texpected\n+++ ", printable(file), "\tactual\n");
  std::size_t shown = 0;  // edits before this one are in a hunk or were passed over
  std::size_t before = 0;
  std::size_t after = 0;
  for (auto change = edits.begin();
       (change = std::find_if_not(change, edits.end(), is_common)) != edits.end();) {
    const std::size_t start = change - edits.begin();
    auto common = change;
    do {
      common = std::find_if(change, edits.end(), is_common);
      std::stable_partition(change, common,
                            [](const auto& edit) { return edit.second.type == dtl::SES_DELETE; });
      change = std::find_if_not(common, edits.end(), is_common);
    } while (change != edits.end() && change - common <= static_cast<std::ptrdiff_t>(2 * context));

    const std::size_t first = std::max(shown, start - std::min(start, context));
    before += first - shown;
    after += first - shown;
    shown = std::min<std::size_t>(common - edits.begin() + context, edits.size());
    text += hunk(edits, first, shown, before, after);
  }
  return text;
}

}  // namespace parlor::host
