#include "golden/matching.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "golden/views.hpp"

namespace parlor::host {
namespace {

// As a glob does it: after a mismatch, the last wildcard takes one more line.
bool lines_match(const Lines& pattern, const Lines& actual) {
  std::size_t at = 0;
  std::size_t after_wildcard = 0;
  std::size_t retry = 0;
  for (std::size_t line = 0; line < actual.size();) {
    if (at < pattern.size() && pattern[at] == any_lines) {
      after_wildcard = ++at;
      retry = line;
    } else if (at < pattern.size() && (pattern[at].starts_with('\\')
                                           ? pattern[at] == actual[line]
                                           : line_matches(pattern[at], unescaped(actual[line])))) {
      ++at;
      ++line;
    } else if (after_wildcard > 0) {
      at = after_wildcard;
      line = ++retry;
    } else {
      return false;
    }
  }
  return std::all_of(pattern.begin() + at, pattern.end(),
                     [](const std::string& line) { return line == any_lines; });
}

bool parts_match(std::string_view written, std::string_view printed) {
  std::size_t open = written.find(any_part);
  if (open == std::string_view::npos || !printed.starts_with(written.substr(0, open))) return false;
  printed.remove_prefix(open);
  for (;;) {
    written.remove_prefix(open + any_part.size());
    open = written.find(any_part);
    if (open == std::string_view::npos) return printed.ends_with(written);
    const std::size_t found = printed.find(written.substr(0, open));
    if (found == std::string_view::npos) return false;
    printed.remove_prefix(found + open);
  }
}

bool leaves_message_open(std::string_view written) {
  return written.starts_with("? ") && written == cat(refusal_in(written), ": ", any_lines);
}

}  // namespace

std::string escaped(std::string_view line) {
  const bool is_special = line == any_lines || line.find_first_of("#>\\") == 0 ||
                          line.find(any_part) != std::string_view::npos ||
                          leaves_message_open(line);
  return cat(is_special ? "\\" : "", line);
}

std::string_view unescaped(std::string_view line) {
  return line.substr(line.starts_with('\\') ? 1 : 0);
}

bool line_matches(std::string_view written, std::string_view printed) {
  if (written == printed) return true;
  if (leaves_message_open(written)) return refusal_in(written) == refusal_in(printed);
  return parts_match(written, printed) || view_matches(written, printed);
}

bool reply_matches(const Lines& written, const Lines& actual) {
  // A wildcard hides no refusal.
  if (!actual.empty() && actual[0].starts_with('?') && !written.empty() &&
      !written[0].starts_with('?'))
    return false;
  return lines_match(written, actual);
}

Lines rewritten(const Lines& written, Lines actual) {
  if (actual.empty() || written.empty()) return actual;
  if (leaves_message_open(written[0]) && actual[0].starts_with('?'))
    return {cat(refusal_in(actual[0]), ": ", any_lines)};
  if (is_view(written[0]) && is_view(actual[0])) return {view_with_keys_of(written[0], actual[0])};
  for (const std::string& open : written) {
    if (open.starts_with('\\') || open.find(any_part) == std::string::npos) continue;
    const auto line = std::ranges::find_if(actual, [&](const std::string& text) {
      return text.find(any_part) == std::string::npos && !text.starts_with('?') &&
             parts_match(open, text);
    });
    if (line != actual.end()) *line = open;
  }
  return actual;
}

std::vector<Lines> replies_in(std::string_view output) {
  std::vector<Lines> replies(1);
  for (const std::string_view line : lines_of(output))
    line.empty() ? void(replies.emplace_back()) : replies.back().push_back(escaped(line));
  replies.pop_back();
  return replies;
}

}  // namespace parlor::host
