#include "os/line_reader.hpp"

#include <poll.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <utility>

#include "base/encoding.hpp"

namespace parlor::host {

std::optional<LineReader::Line> LineReader::next() {
  for (;;) {
    if (auto line = take()) return line;
    if (at_end_) return std::nullopt;
    fill();
  }
}

void LineReader::fill() {
  text_.erase(0, taken_);
  scanned_ -= taken_;
  taken_ = 0;
  std::array<char, 65536> piece;
  const ssize_t length = read(descriptor_, piece.data(), piece.size());
  if (length < 0 && errno == EINTR) return;
  if (length < 0 && errno == EAGAIN) {
    pollfd wanted{descriptor_, POLLIN, 0};
    poll(&wanted, 1, -1);
    return;
  }
  at_end_ = length <= 0;
  for (const char byte : std::string_view(piece.data(), at_end_ ? 0 : length)) {
    if (byte != '\n' || !after_return_) text_ += byte == '\r' ? '\n' : byte;
    after_return_ = byte == '\r';
  }
  if (at_end_ && !text_.empty() && text_.back() != '\n') text_ += '\n';
}

std::optional<LineReader::Line> LineReader::take() {
  for (;;) {
    const std::size_t newline = text_.find('\n', scanned_);
    const bool whole = newline != std::string::npos;
    const std::size_t length = (whole ? newline : text_.size()) - taken_;
    const bool too_long = length > limit_;
    scanned_ = whole ? newline + 1 : text_.size();
    if (!whole && !too_long && !skipping_) return std::nullopt;

    // A long line is refused as soon as it passes the limit, since its end may never come.
    const std::string_view line =
        std::string_view(text_).substr(std::exchange(taken_, scanned_), too_long ? 80 : length);
    const bool has_mark = std::exchange(at_start_, false) && line.starts_with(byte_order_mark);
    const bool was_skipping = std::exchange(skipping_, !whole);
    if (!was_skipping)
      return Line{std::string(line.substr(has_mark ? byte_order_mark.size() : 0)), too_long};
    if (!whole) return std::nullopt;
  }
}

}  // namespace parlor::host
