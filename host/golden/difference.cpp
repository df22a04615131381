#include "golden/difference.hpp"

#include <algorithm>
#include <dtl/dtl.hpp>
#include <set>

#include "base/encoding.hpp"
#include "base/text.hpp"
#include "golden/transcript.hpp"
#include "golden/views.hpp"
#include "os/console.hpp"

namespace parlor::host {
namespace {

// Items that both sides have, and then some that only one has.
struct Change {
  Lines common;
  Lines removed;
  Lines added;

  bool is_none() const { return removed.empty() && added.empty(); }
};

std::vector<Change> changes_between(Lines before, Lines after) {
  const auto [first, second] = std::ranges::mismatch(before, after);
  std::vector<Change> changes{{Lines(before.begin(), first), {}, {}}};
  before.erase(before.begin(), first);
  after.erase(after.begin(), second);
  // The cost is the square of the items that differ, and nobody reads that many.
  constexpr std::size_t most_items = 2000;
  for (Lines* items : {&before, &after}) items->resize(std::min(items->size(), most_items));
  dtl::Diff<std::string> diff(before, after);
  diff.compose();
  for (const auto& [item, edit] : diff.getSes().getSequence()) {
    if (edit.type == dtl::SES_COMMON && !changes.back().is_none()) changes.emplace_back();
    Change& last = changes.back();
    (edit.type == dtl::SES_COMMON   ? last.common
     : edit.type == dtl::SES_DELETE ? last.removed
                                    : last.added)
        .push_back(item);
  }
  return changes;
}

// Words, and each sign or space between them.
Lines pieces_of(std::string_view line) {
  const auto is_word = [](char c) { return is_letter(c) || is_digit(c) || (c & 0x80) != 0; };
  Lines pieces;
  for (const char c : line) {
    if (pieces.empty() || !is_word(c) || !is_word(pieces.back().back())) pieces.emplace_back();
    pieces.back() += c;
  }
  return pieces;
}

struct MarkedLine {
  std::string text;
  std::string marks = "  ";

  void add(const std::string& part, bool differs) {
    text += part;
    for (const char c : trim(part).empty() ? "" : part) {
      if ((c & 0xC0) != 0x80) marks += differs && c != ' ' ? '^' : ' ';
    }
    marks.resize(display_width(text), ' ');
  }
  std::string lines() const {
    const std::size_t last = marks.rfind('^');
    return cat(text, '\n', last == std::string::npos ? "" : marks.substr(0, last + 1) + '\n');
  }
};

std::string marked_pair(const std::string& before, const std::string& after) {
  constexpr std::size_t widest_whole = 100;
  constexpr std::ptrdiff_t context = 8;
  const bool is_long = std::max(before.size(), after.size()) > widest_whole;
  MarkedLine removed{"- "};
  MarkedLine added{"+ "};
  for (Change& change : changes_between(pieces_of(before), pieces_of(after))) {
    Lines& common = change.common;
    if (is_long && std::ssize(common) > 3 * context)
      common.insert(common.erase(common.begin() + context, common.end() - context), "…");
    for (MarkedLine* line : {&removed, &added}) line->add(join(common, ""), false);
    removed.add(join(change.removed, ""), true);
    added.add(join(change.added, ""), true);
    if (removed.text.size() + added.text.size() > 6 * widest_whole) {
      for (MarkedLine* line : {&removed, &added}) line->add(" …", false);
      break;
    }
  }
  return removed.lines() + added.lines();
}

// What a line of dots stands for is no change.
std::vector<Change> changed_lines(const Lines& before, const Lines& after) {
  std::vector<Change> changes = changes_between(before, after);
  const auto is_open = [](const Change& change) {
    return change.removed == Lines{std::string(any_lines)};
  };
  if (std::ranges::any_of(changes, [&](const Change& c) { return !c.is_none() && !is_open(c); }))
    std::erase_if(changes, is_open);
  std::erase_if(changes, [](const Change& change) { return change.is_none(); });
  return changes;
}

std::string marked_lines(const Lines& before, const Lines& after, bool has_context = true) {
  std::string text;
  for (const auto& [common, removed, added] : changed_lines(before, after)) {
    if (has_context && !common.empty() && common.back() != "=")
      text += cat("  ", shortened(common.back(), 100), '\n');
    const std::size_t pairs = removed.size() == added.size() ? added.size() : 0;
    for (std::size_t i = 0; i < pairs; ++i) {
      const bool is_other_answer = removed[i].starts_with('?') != added[i].starts_with('?');
      text += is_other_answer
                  ? cat("- ", shortened(removed[i], 300), "\n+ ", shortened(added[i], 300), '\n')
                  : marked_pair(removed[i], added[i]);
    }
    for (std::size_t i = pairs; i < removed.size(); ++i)
      text += cat("- ", shortened(removed[i], 300), '\n');
    for (std::size_t i = pairs; i < added.size(); ++i)
      text += cat("+ ", shortened(added[i], 300), '\n');
  }
  return text;
}

std::string side_by_side(Lines left, Lines right, Headings headings) {
  left[0] = headings.before;
  right[0] = headings.after;
  const std::size_t rows = std::max(left.size(), right.size());
  left.resize(rows);
  right.resize(rows);
  std::size_t width = 0;
  for (const std::string& line : left) width = std::max(width, display_width(line));
  std::string text;
  for (std::size_t row = 0; row < rows; ++row) {
    const std::string padding(width - display_width(left[row]), ' ');
    text += cat("  ", left[row], padding, row > 0 && left[row] != right[row] ? "  <>  " : "      ",
                right[row], '\n');
  }
  return text;
}

Lines safe(Lines lines) {
  for (std::string& line : lines) line = printable(line);
  return lines;
}

bool is_whole_board(const Lines& reply) {
  return reply.size() > 1 && reply[0] == "=" && std::ranges::count(reply, any_lines) == 0;
}

std::string cut_short(std::string_view text) {
  constexpr std::size_t most_lines = 40;
  std::vector<std::string_view> lines = lines_of(text);
  if (lines.size() <= most_lines) return std::string(text);
  const std::size_t more = lines.size() - most_lines;
  lines.resize(most_lines);
  return cat(join(lines, "\n"), "\n  and ", counted(static_cast<long long>(more), "more line"),
             '\n');
}

}  // namespace

std::string shown_difference(std::string_view request, const Lines& before, const Lines& after,
                             Headings headings) {
  const Lines now = rewritten(before, after);
  if (name_of_request(request) == "board" && is_whole_board(before) && is_whole_board(now))
    return side_by_side(safe(before), safe(now), headings);
  if (before.size() == 1 && now.size() == 1 && is_view(before[0]) && is_view(now[0]))
    return cut_short(marked_lines(safe(view_lines(before[0])), safe(view_lines(now[0])), false));
  // The message of a new refusal says why, even if the file would leave it open.
  return cut_short(
      marked_lines(safe(before), safe(now.size() == 1 && now[0].starts_with('?') ? after : now)));
}

std::string kind_of_difference(std::string_view request, const Lines& before, const Lines& after) {
  std::string kind = name_of_request(request);
  if (before.empty() || after.empty() || before[0][0] != after[0][0])
    return cat(kind, ' ',
               after.empty()
                   ? ""
                   : refusal_in(after[0]).substr(0, after[0][0] == '?' ? std::string::npos : 1));
  const std::vector<Change> lines = changed_lines(before, after);
  if (lines.empty() || (kind != "status" && after[0][0] != '?' && kind != "play" && !kind.empty()))
    return kind;
  // Sentences are told apart by the words that have changed.
  std::set<std::string> changed;
  const auto first = [](const Lines& all) { return pieces_of(all.empty() ? "" : all[0]); };
  for (const Change& change : changes_between(first(lines[0].removed), first(lines[0].added))) {
    for (const Lines* pieces : {&change.removed, &change.added}) {
      for (const std::string& piece : *pieces) {
        if (std::ranges::all_of(piece, is_letter)) changed.insert(lower(piece));
      }
    }
  }
  constexpr std::size_t most_words = 4;
  return changed.size() > most_words ? kind : cat(kind, ' ', join(changed, " "));
}

std::string coloured_difference(std::string_view text) {
  std::string shown;
  for (const std::string_view line : lines_of(text)) {
    const std::string_view content = trim(line);
    const char* style =
        line.starts_with("- ")   ? "31"
        : line.starts_with("+ ") ? "32"
        : content.starts_with('^') && content.find_first_not_of("^ ") == std::string_view::npos
            ? "1;33"
            : nullptr;
    shown += cat(style == nullptr ? std::string(line) : styled(line, style), '\n');
  }
  return shown;
}

}  // namespace parlor::host
