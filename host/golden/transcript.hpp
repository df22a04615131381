// A golden file: comments, requests behind "> ", and each reply under its request.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace parlor::host {

class Transcript {
 public:
  // Throws with the line of anything that is none of the three. `file` is for that message.
  Transcript(std::string_view text, const std::string& file);

  // What to send: one request a line.
  std::string input() const;
  std::size_t request_count() const;

  std::string text() const;

  struct Run {
    // The file as it would be with these replies. One that still matches stays as it is written,
    // with its "..." lines.
    std::string text;
    std::optional<std::string> unanswered;  // the first request without a reply
    std::optional<std::string> mistake;     // the first reply that must not be pinned unasked
  };
  Run with_replies(std::string_view output) const;

 private:
  struct Exchange {
    std::vector<std::string> notes;  // the comments and blank lines before the request
    std::string request;             // the whole line; empty after the last request
    std::vector<std::string> reply;  // as written
  };

  std::vector<Exchange> exchanges_;
};

// Whether the line starts a reply that tells of a mistake in the test or its set-up, and not of the
// game's rules.
bool tells_of_mistake(std::string_view line);

// "? CODE" of a refusal's first line.
inline std::string_view refusal_in(std::string_view line) { return line.substr(0, line.find(':')); }

// One request and its reply, as a golden file has them.
std::string transcript_entry(std::string_view request, std::string_view reply);

}  // namespace parlor::host
