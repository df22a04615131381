#include "os/progress.hpp"

#include <unistd.h>
#include <algorithm>

#include "os/console.hpp"
#include "parlor/text.hpp"

namespace parlor::host {
namespace {

constexpr std::string_view wipe = "\r\x1b[K";

}  // namespace

Progress::Progress(std::uint64_t total) : total_(total), is_shown_(is_screen(STDERR_FILENO)) {
  if (is_shown_) print_error(cat("0 of ", total_, " games"));
}

Progress::~Progress() {
  if (is_shown_) print_error(wipe);
}

void Progress::advance(std::string_view note) {
  ++done_;
  if (!is_shown_ || Clock::now() < next_) return;
  next_ = Clock::now() + Milliseconds(100);
  const double each =
      std::chrono::duration<double>(Clock::now() - start_).count() / static_cast<double>(done_);
  const auto left = static_cast<long>(each * static_cast<double>(total_ - std::min(done_, total_)));
  print_error(cat(wipe, done_, " of ", total_, " games, ",
                  left < 120 ? cat(left, " s") : cat(left / 60, " min"), " left",
                  note.empty() ? "" : "  ", note));
}

}  // namespace parlor::host
