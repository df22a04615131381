#include "golden/transcript.hpp"

#include <algorithm>
#include <array>

#include "base/error.hpp"
#include "base/text.hpp"

namespace parlor::host {
namespace {

std::string_view request_in(std::string_view line) { return trim(trim(line).substr(1)); }

bool gets_reply(std::string_view line) {
  return !line.empty() && !request_in(line).empty() && request_in(line).front() != '#';
}

std::string_view without_trailing_space(std::string_view line) {
  while (!line.empty() && is_space(line.back())) line.remove_suffix(1);
  return line;
}

// A game that used to start and no longer does would change every reply after it.
bool is_unasked_mistake(const Mismatch& found) {
  const Lines& written = found.expected.reply;
  if (found.actual.empty() || !found.actual[0].starts_with('?') ||
      (!written.empty() && refusal_in(written[0]) == refusal_in(found.actual[0])))
    return false;
  const std::string name = name_of_request(found.expected.request);
  return tells_of_mistake(found.actual[0]) ||
         ((name == "new" || name == "load") && found.is_new_refusal());
}

void append(std::string& text, const Lines& lines) {
  for (const std::string& line : lines) (text += line) += '\n';
}

}  // namespace

Transcript::Transcript(std::string_view text, const std::string& file) : entries_(1) {
  int number = 0;
  for (const std::string_view line : lines_of(text)) {
    ++number;
    Lines& notes = entries_.back().notes;
    Entry* open = entries_.size() > 1 ? &entries_[entries_.size() - 2] : nullptr;
    // Replies never start with a space, but their later lines may.
    const bool starts_reply = open == nullptr || open->reply.empty();
    const std::string_view content = starts_reply ? trim(line) : line;
    if (trim(line).empty() || content.starts_with('#')) {
      notes.emplace_back(line);
    } else if (content.starts_with('>')) {
      entries_.back().request = line;
      entries_.back().line = number;
      entries_.emplace_back();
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

Exchange Transcript::Entry::exchange() const {
  Exchange found{std::string(request.empty() ? "" : request_in(request)), line, {}};
  for (const std::string& text : reply) {
    if (!trim(text).empty()) found.reply.emplace_back(without_trailing_space(text));
  }
  return found;
}

std::vector<Exchange> Transcript::exchanges() const {
  std::vector<Exchange> all;
  for (const Entry& entry : entries_) {
    if (gets_reply(entry.request)) all.push_back(entry.exchange());
  }
  return all;
}

std::string Transcript::input() const {
  std::string text;
  for (const Entry& entry : entries_) {
    if (gets_reply(entry.request)) text += cat(request_in(entry.request), '\n');
  }
  return text;
}

std::string Transcript::text() const {
  std::string text;
  for (const Entry& entry : entries_) {
    append(text, entry.notes);
    if (!entry.request.empty()) append(text, {entry.request});
    append(text, entry.reply);
  }
  return text;
}

Transcript::Run Transcript::with_replies(std::string_view output, std::string_view portable) const {
  const std::array forms{replies_in(output), replies_in(portable)};
  const std::size_t count = std::min(forms[0].size(), forms[1].size());
  Transcript updated = *this;
  Run run;
  std::size_t next = 0;
  for (Entry& entry : updated.entries_) {
    Mismatch found{entry.exchange(), {}};
    if (gets_reply(entry.request) && next == count) {
      run.unanswered = found.expected.request;
    } else if (gets_reply(entry.request)) {
      found.actual = forms[1][next];
      if (reply_matches(found.expected.reply, forms[0][next++])) continue;
    }
    if (!run.unanswered && reply_matches(found.expected.reply, found.actual)) continue;
    if (!run.mistake && is_unasked_mistake(found)) run.mistake = found;
    entry.reply = rewritten(found.expected.reply, found.actual);
    run.mismatches.push_back(std::move(found));
    if (run.unanswered) break;
  }
  run.text = updated.text();
  return run;
}

std::string name_of_request(std::string_view request) {
  return lower(request.substr(0, request.find_first_of(" \t")));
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
