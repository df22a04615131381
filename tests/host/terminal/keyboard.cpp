#include "keyboard.hpp"

#include <poll.h>
#include <pty.h>
#include <sys/wait.h>
#include <unistd.h>
#include <utmp.h>

#include <array>
#include <csignal>
#include <thread>

namespace parlor::test {
namespace {

constexpr std::chrono::minutes patience{2};

void execute(host::Launch launch) {
  for (const auto& [name, value] : launch.environment) {
    value.empty() ? unsetenv(name.c_str()) : setenv(name.c_str(), value.c_str(), 1);
  }
  fs::current_path(launch.directory);
  launch.arguments.insert(launch.arguments.begin(), program());
  std::vector<char*> arguments(launch.arguments.size() + 1);
  for (std::size_t i = 0; i < launch.arguments.size(); ++i)
    arguments[i] = launch.arguments[i].data();
  execv(arguments[0], arguments.data());
}

}  // namespace

Keyboard::Keyboard(const Sandbox& sandbox, const std::vector<std::string>& arguments)
    : Keyboard([&] { execute(sandbox.launch(arguments)); }) {}

Keyboard::Keyboard(const std::function<void()>& program) {
  int master = -1;
  int slave = -1;
  const winsize size{24, 80, 0, 0};
  if (openpty(&master, &slave, nullptr, nullptr, &size) != 0)
    throw host::system_error("open a terminal");
  master_ = host::Descriptor(master);
  slave_ = host::Descriptor(slave);
  child_ = fork();
  if (child_ < 0) throw host::system_error("start a process");
  if (child_ > 0) return;
  login_tty(slave);
  closefrom(STDERR_FILENO + 1);
  std::signal(SIGHUP, SIG_DFL);
  setenv("TERM", "xterm", 1);
  setenv("LC_ALL", "C.UTF-8", 1);
  program();
  _exit(0);
}

Keyboard::~Keyboard() {
  if (child_ < 0) return;
  send(SIGKILL);
  finish();
}

void Keyboard::type(std::string_view keys) const { host::write_all(master_.get(), keys); }

std::size_t Keyboard::await_any(const std::vector<std::string>& texts) {
  const auto deadline = host::Clock::now() + patience;
  for (passed_.clear();;) {
    for (std::size_t used = 1; used <= unread_.size(); ++used) {
      passed_ += unread_[used - 1];
      const std::size_t code =
          passed_.ends_with('m') ? passed_.find_last_not_of("0123456789;", passed_.size() - 2) : 0;
      if (code > 0 && code < passed_.size() && passed_.compare(code - 1, 2, "\x1b[") == 0)
        passed_.erase(code - 1);
      for (std::size_t index = 0; index < texts.size(); ++index) {
        if (!passed_.ends_with(texts[index])) continue;
        unread_.erase(0, used);
        return index;
      }
    }
    pollfd wanted{master_.get(), POLLIN, 0};
    std::array<char, 4096> piece;
    const bool ready = poll(&wanted, 1, host::poll_timeout(deadline)) > 0;
    const ssize_t length = ready ? read(master_.get(), piece.data(), piece.size()) : 0;
    if (length <= 0)
      throw std::runtime_error(cat("no '", join(texts, "' or '"), "' after:\n", passed_));
    unread_.assign(piece.data(), length);
  }
}

std::string Keyboard::await(const std::string& text) {
  await_any({text});
  return passed_;
}

void Keyboard::send(int signal) const { kill(child_, signal); }

int Keyboard::finish() {
  int status = 0;
  waitpid(std::exchange(child_, -1), &status, 0);
  return WIFSIGNALED(status) ? 128 + WTERMSIG(status) : WEXITSTATUS(status);
}

bool Keyboard::becomes_sane() const {
  constexpr tcflag_t sane = ECHO | ICANON;
  for (const auto deadline = host::Clock::now() + patience; host::Clock::now() < deadline;) {
    termios modes{};
    if (tcgetattr(master_.get(), &modes) == 0 && (modes.c_lflag & sane) == sane) return true;
    std::this_thread::sleep_for(std::chrono::milliseconds(5));
  }
  return false;
}

}  // namespace parlor::test
