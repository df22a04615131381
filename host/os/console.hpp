// The standard streams. Results go through `print`, and nothing else can reach stdout.
#pragma once

#include <exception>
#include <optional>
#include <string>
#include <string_view>

#include "os/encoding.hpp"

namespace parlor::host {

// Keeps the true stdout for `print` and points descriptor 1 at stderr, so that what a module
// prints cannot get into the results. Call it first in main.
void claim_stdout();

// Undoes that, before an exec.
void release_stdout();

// The true stdout.
int output_descriptor();

// Thrown when nobody reads stdout any more, which ends a command quietly.
struct OutputClosed : std::exception {};

// Both write at once, without a buffer.
void print(std::string_view text);
void print_error(std::string_view text);

enum class ColourChoice { automatic, always, never };
void choose_colour(ColourChoice choice);

// By --color, NO_COLOR, TERM and whether stdout is a terminal.
bool use_colour();

// The text in an ANSI style such as "1;31", if colour is in use.
std::string styled(std::string_view text, std::string_view style);

// Reads decoded lines from a descriptor, in bounded memory.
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
  Decoder decoder_;
  std::string text_;
  std::size_t taken_ = 0;    // bytes of text_ that were returned
  std::size_t scanned_ = 0;  // bytes of text_ that hold no newline still to be returned
  bool skipping_ = false;    // the rest of a line that was too long
  bool at_end_ = false;
};

}  // namespace parlor::host
