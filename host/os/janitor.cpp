#include "os/janitor.hpp"

#include <fcntl.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <atomic>
#include <climits>
#include <csignal>
#include <mutex>
#include <set>

#include "os/descriptor.hpp"

namespace parlor::host::janitor {
namespace {

std::atomic<bool> is_hired = false;
int lifeline = -1;
pid_t process = -1;

// Each message is '+' or '-', and then a path or a group's number.
[[noreturn]] void serve(int messages) {
  setsid();
  for (const int signal : {SIGINT, SIGTERM, SIGQUIT, SIGHUP}) std::signal(signal, SIG_IGN);
  dup2(messages, STDIN_FILENO);
  closefrom(STDOUT_FILENO);
  std::set<std::string> watched;
  std::array<char, PATH_MAX + 1> message;
  for (ssize_t length = 0;
       (length = TEMP_FAILURE_RETRY(read(STDIN_FILENO, message.data(), message.size()))) > 0;) {
    const std::string what(message.data() + 1, length - 1);
    message[0] == '+' ? void(watched.insert(what)) : void(watched.erase(what));
  }
  for (const std::string& what : watched) {
    if (const auto group = parse_integer<pid_t>(what)) kill(-*group, SIGKILL);
  }
  for (const std::string& what : watched) {
    if (std::error_code ignored; what.starts_with('/')) std::filesystem::remove_all(what, ignored);
  }
  _exit(0);
}

void start() {
  std::array<int, 2> ends{};
  if (socketpair(AF_UNIX, SOCK_SEQPACKET | SOCK_CLOEXEC, 0, ends.data()) != 0) return;
  const Descriptor theirs(ends[0]);
  lifeline = ends[1];
  process = fork();
  if (process == 0) serve(theirs.get());
  std::atexit([] {
    shutdown(lifeline, SHUT_WR);
    if (process > 0) waitpid(process, nullptr, 0);
  });
}

void tell(const std::string& message) {
  if (!is_hired) return;
  static std::once_flag started;
  std::call_once(started, start);
  TEMP_FAILURE_RETRY(send(lifeline, message.data(), message.size(), MSG_NOSIGNAL));
}

}  // namespace

void hire() { is_hired = true; }
void dismiss() { is_hired = false; }

void watch(const std::filesystem::path& path) { tell('+' + path.string()); }
void forget(const std::filesystem::path& path) { tell('-' + path.string()); }
void watch(pid_t group) { tell(cat('+', group)); }
void forget(pid_t group) { tell(cat('-', group)); }

}  // namespace parlor::host::janitor
