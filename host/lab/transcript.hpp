// A golden file: comments, requests behind "> ", and each reply under its request.
#pragma once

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

  // The file as it is, and as it would be with the replies in `output`. A reply that still matches
  // stays as it is written, with its "..." lines. `answered` gets the number of replies.
  std::string text() const;
  std::string with_replies(std::string_view output, std::size_t& answered) const;

 private:
  struct Exchange {
    std::vector<std::string> notes;  // the comments and blank lines before the request
    std::string request;             // the whole line; empty after the last request
    std::vector<std::string> reply;  // as written
  };

  std::vector<Exchange> exchanges_;
};

// One request and its reply, as a golden file has them.
std::string transcript_entry(std::string_view request, std::string_view reply);

}  // namespace parlor::host
