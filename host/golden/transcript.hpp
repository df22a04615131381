// A golden file: comments, requests behind "> ", and each reply under its request.
#pragma once

#include <optional>

#include "golden/matching.hpp"

namespace parlor::host {

struct Exchange {
  std::string request;
  int line;     // of the request, from 1
  Lines reply;  // as written, but for blank lines and trailing space
};

struct Mismatch {
  Exchange expected;
  Lines actual;

  bool is_new_refusal() const {
    return !expected.reply.empty() && !expected.reply[0].starts_with('?') && !actual.empty() &&
           actual[0].starts_with('?');
  }
};

class Transcript {
 public:
  // Throws with the line of anything that is none of the three. `file` is for that message.
  Transcript(std::string_view text, const std::string& file);

  // Those that get a reply.
  std::vector<Exchange> exchanges() const;
  // What to send: one request a line.
  std::string input() const;

  std::string text() const;

  struct Run {
    // The file as it would be with these replies. One that still matches stays as it is written.
    std::string text{};
    std::vector<Mismatch> mismatches{};
    std::optional<std::string> unanswered{};  // the first request without a reply
    std::optional<Mismatch> mistake{};        // the first reply that must not be pinned unasked
  };
  // A reply may match in either form of the output. `portable` is the one to write.
  Run with_replies(std::string_view output, std::string_view portable) const;

 private:
  struct Entry {
    Lines notes;          // the comments and blank lines before the request
    std::string request;  // the whole line; empty after the last request
    int line = 0;
    Lines reply;

    Exchange exchange() const;
  };

  std::vector<Entry> entries_;
};

// Whether the line starts a reply that tells of a mistake in the test or its set-up, and not of the
// game's rules.
bool tells_of_mistake(std::string_view line);

// The first word of a request, in small letters.
std::string name_of_request(std::string_view request);

// One request and its reply, as a golden file has them.
std::string transcript_entry(std::string_view request, std::string_view reply);

}  // namespace parlor::host
