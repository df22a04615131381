#include "golden/transcript.hpp"

#include <algorithm>
#include <array>

#include "base/error.hpp"
#include "base/text.hpp"

namespace parlor::host {
namespace {

using Lines = std::vector<std::string>;

constexpr std::string_view wildcard = "...";

std::string_view request_in(std::string_view line) { return trim(trim(line).substr(1)); }

bool gets_reply(std::string_view line) {
  return !line.empty() && !request_in(line).empty() && request_in(line).front() != '#';
}

std::string escaped(std::string_view line) {
  const bool is_special = line == wildcard || line.find_first_of("#>\\") == 0;
  return cat(is_special ? "\\" : "", line);
}

std::string_view without_trailing_space(std::string_view line) {
  while (!line.empty() && is_space(line.back())) line.remove_suffix(1);
  return line;
}

// Matches as a glob does: after a mismatch, the last wildcard takes one more line.
bool matches(const Lines& written, const Lines& actual) {
  std::vector<std::string_view> pattern;
  for (const std::string& line : written) {
    if (!trim(line).empty()) pattern.push_back(without_trailing_space(line));
  }
  // A wildcard hides no refusal.
  if (!actual.empty() && actual[0].starts_with('?') && !pattern.empty() && pattern[0] == wildcard)
    return false;
  std::size_t at = 0;
  std::size_t after_wildcard = 0;
  std::size_t retry = 0;
  for (std::size_t line = 0; line < actual.size();) {
    if (at < pattern.size() && pattern[at] == wildcard) {
      after_wildcard = ++at;
      retry = line;
    } else if (at < pattern.size() && pattern[at] == actual[line]) {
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
                     [](auto line) { return line == wildcard; });
}

std::vector<Lines> replies_in(std::string_view output) {
  std::vector<Lines> replies(1);
  for (const std::string_view line : lines_of(output)) {
    line.empty() ? void(replies.emplace_back()) : replies.back().push_back(escaped(line));
  }
  replies.pop_back();
  return replies;
}

// A game that used to start and no longer does would change every reply after it.
bool is_unasked_mistake(std::string_view request, const Lines& written, const std::string& reply) {
  const auto first =
      std::ranges::find_if(written, [](const std::string& line) { return !trim(line).empty(); });
  const std::string_view expected = first == written.end() ? "" : trim(*first);
  if (!reply.starts_with('?') || refusal_in(expected) == refusal_in(reply)) return false;
  const std::string name = lower(words(request).front());
  const bool starts_game = name == "new" || name == "load" || name == "setup";
  return tells_of_mistake(reply) ||
         (starts_game && !expected.empty() && !expected.starts_with('?'));
}

void append(std::string& text, const Lines& lines) {
  for (const std::string& line : lines) (text += line) += '\n';
}

}  // namespace

Transcript::Transcript(std::string_view text, const std::string& file) : exchanges_(1) {
  int number = 0;
  for (const std::string_view line : lines_of(text)) {
    ++number;
    Lines& notes = exchanges_.back().notes;
    Exchange* open = exchanges_.size() > 1 ? &exchanges_[exchanges_.size() - 2] : nullptr;
    // Replies never start with a space, but their later lines may.
    const bool starts_reply = open == nullptr || open->reply.empty();
    const std::string_view content = starts_reply ? trim(line) : line;
    if (trim(line).empty() || content.starts_with('#')) {
      notes.emplace_back(line);
    } else if (content.starts_with('>')) {
      exchanges_.back().request = line;
      exchanges_.emplace_back();
    } else if (open == nullptr) {
      throw Error(Code::bad_argument, file, ':', number, ": ", quote(line),
                  " is no comment and no request; a request starts with \"> \"");
    } else {
      // What stood between two lines of a reply goes before its request, so --update keeps it.
      for (std::string& note : notes)
        (trim(note).empty() ? open->reply : open->notes).push_back(std::move(note));
      notes.clear();
      open->reply.emplace_back(content);
    }
  }
}

std::string Transcript::input() const {
  std::string text;
  for (const Exchange& exchange : exchanges_) {
    if (gets_reply(exchange.request)) text += cat(request_in(exchange.request), '\n');
  }
  return text;
}

std::size_t Transcript::request_count() const {
  return std::count_if(exchanges_.begin(), exchanges_.end(),
                       [](const Exchange& exchange) { return gets_reply(exchange.request); });
}

std::string Transcript::text() const {
  std::string text;
  for (const Exchange& exchange : exchanges_) {
    append(text, exchange.notes);
    if (!exchange.request.empty()) append(text, {exchange.request});
    append(text, exchange.reply);
  }
  return text;
}

Transcript::Run Transcript::with_replies(std::string_view output) const {
  const std::vector<Lines> replies = replies_in(output);
  Transcript updated = *this;
  Run run;
  auto reply = replies.begin();
  for (Exchange& exchange : updated.exchanges_) {
    const bool is_asked = gets_reply(exchange.request);
    if (is_asked && reply == replies.end() && !run.unanswered)
      run.unanswered = request_in(exchange.request);
    const Lines& actual = is_asked && reply != replies.end() ? *reply++ : Lines();
    if (matches(exchange.reply, actual)) continue;
    if (!run.mistake && !actual.empty() &&
        is_unasked_mistake(request_in(exchange.request), exchange.reply, actual[0]))
      run.mistake = actual[0];
    exchange.reply = actual;
  }
  run.text = updated.text();
  return run;
}

bool tells_of_mistake(std::string_view line) {
  if (!line.starts_with("? ")) return false;
  const std::string_view code = refusal_in(line).substr(2);
  if (code == name_of(Code::bad_option))
    return line.find(".yaml:") != std::string_view::npos ||
           line.find(".yml:") != std::string_view::npos;
  return std::ranges::count(std::array{Code::unknown_command, Code::bad_argument, Code::no_game,
                                       Code::unknown_variant, Code::io, Code::plugin_fault},
                            code, [](Code c) { return name_of(c); }) > 0;
}

std::string transcript_entry(std::string_view request, std::string_view reply) {
  std::string text = cat("> ", request, '\n');
  for (const Lines& lines : replies_in(reply)) append(text, lines);
  return text;
}

}  // namespace parlor::host
