#include "engines/engine_process.hpp"

#include <poll.h>
#include <unistd.h>

#include <array>

#include "base/limits.hpp"
#include "base/log.hpp"

namespace parlor::host {
namespace {

constexpr std::size_t most_bytes_an_answer = 16 * limits::mebibyte;
constexpr Milliseconds time_to_quit(300);
constexpr int milliseconds_between_looks = 20;

}  // namespace

EngineProcess::EngineProcess(const std::vector<std::string>& command)
    : child_(Launch{command}), lines_(child_.output.get(), limits::request_line) {}

EngineProcess::~EngineProcess() {
  [[maybe_unused]] const ssize_t ignored = write(child_.input.get(), "quit\n", 5);
  child_.finish(Clock::now() + time_to_quit);
}

void EngineProcess::allow(Milliseconds time) {
  allowed_ = time;
  deadline_ = Clock::now() + time;
  received_ = 0;
}

void EngineProcess::fail_as_dead() {
  const Ending ending = child_.finish(Clock::now() + time_to_quit);
  throw Forfeit(ending.kind == Ending::Kind::timed_out ? "closed its pipe" : ending.words());
}

bool EngineProcess::await(int descriptor, short events) {
  if (received_ > most_bytes_an_answer) throw Forfeit("flooded its pipe");
  if (Clock::now() >= deadline_)
    throw Forfeit(cat("did not answer within ", allowed_.count(), " ms"));
  std::array<pollfd, 2> wanted{{{descriptor, events, 0}, {child_.errors.get(), POLLIN, 0}}};
  poll(wanted.data(), wanted.size(), std::min(poll_timeout(deadline_), milliseconds_between_looks));
  if (wanted[1].revents != 0) {
    std::array<char, 16384> noise;
    const ssize_t length = read(child_.errors.get(), noise.data(), noise.size());
    if (length <= 0) child_.errors.close();
    if (length > 0) received_ += length;
  }
  return wanted[0].revents != 0;
}

void EngineProcess::send(std::string_view line) {
  log::debug(cat("to engine: ", line));
  const std::string bytes = cat(line, '\n');
  for (std::string_view rest = bytes; !rest.empty();) {
    if (!await(child_.input.get(), POLLOUT)) continue;
    const ssize_t written = write(child_.input.get(), rest.data(), rest.size());
    if (written < 0 && errno == EPIPE) fail_as_dead();
    if (written > 0) rest.remove_prefix(written);
  }
}

std::optional<std::string> EngineProcess::receive(const std::atomic<bool>* stop) {
  while (stop == nullptr || !*stop) {
    if (std::optional<LineReader::Line> line = lines_.take()) {
      if (line->too_long) throw Forfeit("flooded its pipe");
      // A line costs more than its bytes, so a flood of short ones is soon seen too.
      received_ += line->text.size() + 16;
      log::debug(cat("from engine: ", line->text));
      return std::move(line->text);
    }
    if (lines_.at_end()) fail_as_dead();
    if (await(child_.output.get(), POLLIN)) lines_.fill();
  }
  return std::nullopt;
}

}  // namespace parlor::host
