#include "os/process.hpp"

#include <fcntl.h>
#include <poll.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <csignal>
#include <cstring>
#include <thread>

#include "base/limits.hpp"
#include "base/text.hpp"
#include "os/console.hpp"
#include "os/janitor.hpp"

namespace parlor::host {
namespace {

struct Pipe {
  Descriptor read;
  Descriptor write;

  Pipe() {
    std::array<int, 2> ends{};
    if (pipe2(ends.data(), O_CLOEXEC) != 0) throw system_error("make a pipe");
    read = Descriptor(ends[0]);
    write = Descriptor(ends[1]);
  }
};

std::vector<std::string> environment_with(const std::map<std::string, std::string>& changes) {
  std::vector<std::string> entries;
  for (char** entry = environ; *entry != nullptr; ++entry) {
    if (!changes.contains(std::string(split(*entry, '=').front()))) entries.emplace_back(*entry);
  }
  for (const auto& [name, value] : changes) {
    if (!value.empty()) entries.push_back(cat(name, '=', value));
  }
  return entries;
}

std::vector<char*> pointers_to(std::vector<std::string>& texts) {
  std::vector<char*> pointers(texts.size() + 1);
  std::transform(texts.begin(), texts.end(), pointers.begin(),
                 [](auto& text) { return text.data(); });
  return pointers;
}

// Reads what is there, keeps it up to `limit`, and closes the descriptor at its end.
void collect(Descriptor& from, std::string& text, std::size_t limit) {
  std::array<char, 65536> piece;
  const ssize_t length = read(from.get(), piece.data(), piece.size());
  if (length > 0 && text.size() < limit) text.append(piece.data(), length);
  if (length == 0 || (length < 0 && errno != EINTR)) from.close();
}

}  // namespace

std::string Ending::words() const {
  switch (kind) {
    case Kind::exited:
      return cat("exited with status ", number);
    case Kind::signalled: {
      const char* name = sigabbrev_np(number);
      return name == nullptr ? cat("was ended by signal ", number) : cat("crashed with SIG", name);
    }
    case Kind::timed_out:
      return "timed out";
    case Kind::flooded:
      return "wrote without end";
  }
  return {};
}

// Not posix_spawn: only a fork can ask the kernel to end the child if this process is killed.
void Child::fork_with(const std::function<void()>& in_child) {
  Pipe to_input;
  Pipe from_output;
  Pipe from_errors;
  id_ = fork();
  if (id_ < 0) throw system_error("start a process");
  if (id_ == 0) {
    setpgid(0, 0);
    prctl(PR_SET_PDEATHSIG, SIGKILL);
    dup2(to_input.read.get(), STDIN_FILENO);
    dup2(from_output.write.get(), STDOUT_FILENO);
    dup2(from_errors.write.get(), STDERR_FILENO);
    in_child();
    _exit(0);
  }
  setpgid(id_, id_);  // whichever of the two runs first
  janitor::watch(id_);
  input = std::move(to_input.write);
  output = std::move(from_output.read);
  errors = std::move(from_errors.read);
  fcntl(input.get(), F_SETFL, O_NONBLOCK);
}

Child::Child(const Launch& launch) {
  std::vector<std::string> arguments = launch.arguments;
  std::vector<std::string> environment = environment_with(launch.environment);
  const std::vector<char*> argument_pointers = pointers_to(arguments);
  const std::vector<char*> environment_pointers = pointers_to(environment);
  Pipe failure;  // closes on a successful exec, and carries errno otherwise
  fork_with([&] {
    sigset_t none;
    sigemptyset(&none);
    sigprocmask(SIG_SETMASK, &none, nullptr);
    std::signal(SIGPIPE, SIG_DFL);
    if (launch.directory.empty() || chdir(launch.directory.c_str()) == 0) {
      execvpe(argument_pointers[0], argument_pointers.data(), environment_pointers.data());
    }
    const char cause = static_cast<char>(errno);
    write_all(failure.write.get(), {&cause, 1});
  });
  failure.write.close();
  unsigned char cause = 0;
  if (TEMP_FAILURE_RETRY(read(failure.read.get(), &cause, 1)) == 1) {
    finish(Clock::now());
    errno = cause;
    throw system_error(cat("start ", quote(arguments.front())));
  }
}

Child::Child(const std::function<void(int)>& work) {
  fork_with([&] {
    janitor::dismiss();
    const int results = dup(STDOUT_FILENO);
    dup2(STDERR_FILENO, STDOUT_FILENO);
    dup2(STDERR_FILENO, output_descriptor());
    try {
      work(results);
    } catch (const std::exception& exception) {
      print_error(cat(exception.what(), '\n'));
      _exit(1);
    }
  });
}

Ending Child::finish(Clock::time_point deadline) {
  if (id_ < 0) return ending_;
  input.close();
  // The child stays a zombie until the group is killed, so that its number cannot be reused.
  const auto has_ended = [this] {
    siginfo_t news{};
    return waitid(P_PID, id_, &news, WEXITED | WNOHANG | WNOWAIT) != 0 || news.si_pid != 0;
  };
  for (auto pause = std::chrono::microseconds(50); !has_ended() && Clock::now() < deadline;) {
    std::this_thread::sleep_for(pause);
    pause = std::min(pause * 2, std::chrono::microseconds(5000));
  }
  const bool in_time = has_ended();
  kill(-id_, SIGKILL);
  janitor::forget(id_);
  int status = 0;
  TEMP_FAILURE_RETRY(waitpid(id_, &status, 0));
  id_ = -1;
  if (!in_time) return ending_ = {Ending::Kind::timed_out};
  if (WIFSIGNALED(status)) return ending_ = {Ending::Kind::signalled, WTERMSIG(status)};
  return ending_ = {Ending::Kind::exited, WEXITSTATUS(status)};
}

int poll_timeout(Clock::time_point deadline) {
  const auto left = std::chrono::ceil<Milliseconds>(deadline - Clock::now()).count();
  return static_cast<int>(std::clamp<std::int64_t>(left, 0, INT32_MAX));
}

Run run_to_end(Child& child, std::string_view input, Milliseconds limit,
               const Futility& is_futile) {
  Clock::time_point deadline = Clock::now() + limit;
  Run run;
  while ((child.output.is_open() || child.errors.is_open()) && Clock::now() < deadline) {
    if (input.empty()) child.input.close();
    std::array<pollfd, 3> wanted{{{child.input.get(), POLLOUT, 0},
                                  {child.output.get(), POLLIN, 0},
                                  {child.errors.get(), POLLIN, 0}}};
    const int ready = poll(wanted.data(), wanted.size(), std::min(poll_timeout(deadline), 1000));
    if (ready == 0 && is_futile && is_futile(run.output)) deadline = Clock::now();
    if (ready <= 0) continue;
    if (wanted[0].revents != 0) {
      const ssize_t written = write(child.input.get(), input.data(), input.size());
      if (written >= 0) input.remove_prefix(written);
      if (written < 0 && errno != EAGAIN && errno != EINTR) input = {};
    }
    if (wanted[1].revents != 0) collect(child.output, run.output, limits::golden_file);
    if (wanted[2].revents != 0) collect(child.errors, run.errors, 16384);
    if (run.output.size() >= limits::golden_file) {
      child.finish(Clock::now());
      run.ending = {Ending::Kind::flooded};
      return run;
    }
  }
  run.ending = child.finish(deadline);
  return run;
}

}  // namespace parlor::host
