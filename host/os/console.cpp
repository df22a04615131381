#include "os/console.hpp"

#include <fcntl.h>
#include <unistd.h>

#include <cerrno>
#include <csignal>
#include <cstdio>
#include <cstdlib>

#include "os/descriptor.hpp"

namespace parlor::host {
namespace {

int true_stdout = STDOUT_FILENO;
bool outlives_reader = false;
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

std::optional<std::filesystem::path> output_folder() {
  std::error_code failure;
  const auto file =
      std::filesystem::canonical("/proc/self/fd/" + std::to_string(output_descriptor()), failure);
  if (failure || !std::filesystem::is_regular_file(file, failure)) return std::nullopt;
  return file.parent_path();
}

void outlive_reader() { outlives_reader = true; }

void print(std::string_view text) {
  if (write_all(true_stdout, text) || (errno == EPIPE && outlives_reader)) return;
  if (errno == EPIPE) throw OutputClosed();
  throw system_error("write to stdout");
}

void print_error(std::string_view text) { write_all(STDERR_FILENO, text); }

void print_notices(const std::vector<std::string>& notices) {
  for (const std::string& notice : notices) print_error("parlor: " + notice + '\n');
}

void choose_colour(ColourChoice choice) { colour_choice = choice; }

bool is_screen(int descriptor) {
  const char* terminal = std::getenv("TERM");
  return isatty(descriptor) != 0 && (terminal == nullptr || std::string_view(terminal) != "dumb");
}

bool use_colour() {
  if (colour_choice != ColourChoice::automatic) return colour_choice == ColourChoice::always;
  const char* no_colour = std::getenv("NO_COLOR");
  return (no_colour == nullptr || *no_colour == 0) && is_screen(true_stdout);
}

std::string styled(std::string_view text, std::string_view style) {
  return use_colour() ? cat("\x1b[", style, 'm', text, "\x1b[0m") : std::string(text);
}

}  // namespace parlor::host
