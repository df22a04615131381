#include "os/progress.hpp"

#include <unistd.h>
#include <algorithm>

#include "os/console.hpp"
#include "parlor/text.hpp"

namespace parlor::host {

StatusLine::StatusLine() : is_shown_(is_screen(STDERR_FILENO)) {}

void StatusLine::show(std::string_view text) const {
  if (is_shown_) print_error(cat("\r\x1b[K", text));
}

std::string time_left_text(Clock::duration left) {
  const long seconds =
      std::max<long>(std::chrono::duration_cast<std::chrono::seconds>(left).count(), 0);
  return seconds < 120 ? cat(seconds, " s left") : cat(seconds / 60, " min left");
}

Progress::Progress(std::uint64_t total) : total_(total) {
  line_.show(cat("0 of ", total_, " games"));
}

void Progress::advance(std::string_view note) {
  ++done_;
  if (!line_.is_shown() || Clock::now() < next_) return;
  next_ = Clock::now() + Milliseconds(100);
  const double times =
      static_cast<double>(total_ - std::min(done_, total_)) / static_cast<double>(done_);
  const auto left = std::chrono::duration_cast<std::chrono::seconds>((Clock::now() - start_) *
                                                                     std::min(times, 1e6));
  line_.show(
      cat(done_, " of ", total_, " games, ", time_left_text(left), note.empty() ? "" : "  ", note));
}

}  // namespace parlor::host
