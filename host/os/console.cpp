#include "os/console.hpp"

#include <fcntl.h>
#include <poll.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <csignal>
#include <cstdio>
#include <cstdlib>

#include "os/descriptor.hpp"

namespace parlor::host {
namespace {

int true_stdout = STDOUT_FILENO;
ColourChoice colour_choice = ColourChoice::automatic;

}  // namespace

void claim_stdout() {
  // A failed write is handled where it happens.
  std::signal(SIGPIPE, SIG_IGN);
  std::signal(SIGXFSZ, SIG_IGN);
  // A file opened later must not take the place of a stream that came closed.
  for (const int stream : {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO}) {
    if (fcntl(stream, F_GETFD) < 0) open("/dev/null", O_RDONLY);
  }
  true_stdout = fcntl(STDOUT_FILENO, F_DUPFD_CLOEXEC, 3);
  dup2(STDERR_FILENO, STDOUT_FILENO);
  std::setvbuf(stdout, nullptr, _IONBF, 0);
}

void release_stdout() { dup2(true_stdout, STDOUT_FILENO); }

int output_descriptor() { return true_stdout; }

void print(std::string_view text) {
  if (write_all(true_stdout, text)) return;
  if (errno == EPIPE) throw OutputClosed();
  throw system_error("write to stdout");
}

void print_error(std::string_view text) { write_all(STDERR_FILENO, text); }

void choose_colour(ColourChoice choice) { colour_choice = choice; }

bool use_colour() {
  if (colour_choice != ColourChoice::automatic) return colour_choice == ColourChoice::always;
  const char* no_colour = std::getenv("NO_COLOR");
  const char* terminal = std::getenv("TERM");
  return (no_colour == nullptr || *no_colour == 0) && isatty(true_stdout) != 0 &&
         (terminal == nullptr || std::string_view(terminal) != "dumb");
}

std::string styled(std::string_view text, std::string_view style) {
  return use_colour() ? cat("\x1b[", style, 'm', text, "\x1b[0m") : std::string(text);
}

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
  decoder_.feed({piece.data(), at_end_ ? 0 : static_cast<std::size_t>(length)}, text_);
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
    const std::size_t start = std::exchange(taken_, scanned_);
    const bool was_skipping = std::exchange(skipping_, !whole);
    if (!was_skipping) return Line{text_.substr(start, too_long ? 80 : length), too_long};
    if (!whole) return std::nullopt;
  }
}

}  // namespace parlor::host
