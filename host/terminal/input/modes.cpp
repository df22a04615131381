#include "terminal/input/modes.hpp"

#include <fcntl.h>
#include <sys/eventfd.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <atomic>
#include <cerrno>
#include <csignal>

#include "os/console.hpp"

namespace parlor::host {
namespace {

constexpr std::array ending_signals{SIGINT, SIGTERM, SIGQUIT};
constexpr std::array waking_signals{SIGWINCH, SIGCONT};

termios normal_modes;
int wake_descriptor = -1;
std::atomic<const char*> farewell = "";

void end_by(int signal) {
  tcsetattr(STDIN_FILENO, TCSANOW, &normal_modes);
  write_all(output_descriptor(), "\n");
  write_all(output_descriptor(), farewell.load());
  std::signal(signal, SIG_DFL);
  raise(signal);
}

void wake_up(int /*signal*/) {
  const int cause = errno;
  eventfd_write(wake_descriptor, 1);
  errno = cause;
}

// The parent may have threads, so this makes system calls only.
[[noreturn]] void watch(int lifeline, const termios& editing) {
  for (const int signal : {SIGINT, SIGTERM, SIGQUIT, SIGHUP, SIGTSTP, SIGTTOU}) {
    std::signal(signal, SIG_IGN);
  }
  dup2(lifeline, STDOUT_FILENO);
  closefrom(STDERR_FILENO);
  char byte = 0;
  while (read(STDOUT_FILENO, &byte, 1) < 0 && errno == EINTR) {
  }
  // A shell that has taken the terminal back has set modes of its own, which must stay.
  termios now{};
  if (tcgetattr(STDIN_FILENO, &now) == 0 && now.c_lflag == editing.c_lflag &&
      now.c_iflag == editing.c_iflag) {
    tcsetattr(STDIN_FILENO, TCSANOW, &normal_modes);
  }
  _exit(0);
}

}  // namespace

ModeKeeper::ModeKeeper(const termios& normal, const termios& editing, int wake) {
  normal_modes = normal;
  wake_descriptor = wake;
  std::array<int, 2> ends{};
  if (pipe2(ends.data(), O_CLOEXEC) != 0) throw system_error("make a pipe");
  const Descriptor watched(ends[0]);
  lifeline_ = Descriptor(ends[1]);
  watcher_ = fork();
  if (watcher_ == 0) watch(watched.get(), editing);
  for (const int signal : ending_signals) std::signal(signal, end_by);
  for (const int signal : waking_signals) std::signal(signal, wake_up);
}

ModeKeeper::~ModeKeeper() {
  for (const int signal : ending_signals) std::signal(signal, SIG_DFL);
  for (const int signal : waking_signals) std::signal(signal, SIG_DFL);
  if (watcher_ <= 0) return;
  kill(watcher_, SIGKILL);
  waitpid(watcher_, nullptr, 0);
}

void ModeKeeper::set_farewell(const char* text) { farewell = text; }

}  // namespace parlor::host
