// Reads lines from a descriptor, in bounded memory. They may end in LF, CRLF or CR, and follow a
// BOM.
#pragma once

#include <optional>
#include <string>

namespace parlor::host {

class LineReader {
 public:
  struct Line {
    std::string text;  // without its newline
    bool too_long;     // then `text` is only its start
  };

  LineReader(int descriptor, std::size_t limit) : descriptor_(descriptor), limit_(limit) {}

  // Waits for a line. Nothing at the end of input.
  std::optional<Line> next();

  // For callers that poll: `fill` reads once, and `take` returns a line that is already whole.
  void fill();
  std::optional<Line> take();
  bool at_end() const { return at_end_; }

 private:
  int descriptor_;
  std::size_t limit_;

  std::string text_;
  std::size_t taken_ = 0;    // bytes of text_ that were returned
  std::size_t scanned_ = 0;  // bytes of text_ that hold no newline still to be returned
  bool skipping_ = false;    // the rest of a line that was too long
  bool at_end_ = false;
  bool at_start_ = true;
  bool after_return_ = false;
};

}  // namespace parlor::host
