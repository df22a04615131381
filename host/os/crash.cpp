#include "os/crash.hpp"

#include <unistd.h>

#include <array>
#include <atomic>
#include <csignal>
#include <cstring>
#include <mutex>

#include "os/console.hpp"
#include "os/descriptor.hpp"

namespace parlor::host {
namespace {

std::atomic<const char*> suspect = nullptr;
std::atomic<bool> answers_on_stdout = false;
std::array<struct sigaction, NSIG> earlier_actions;

void tell(int descriptor, const char* opening, int number, const char* closing) {
  for (const char* piece :
       {opening, suspect.load(), " crashed with SIG", sigabbrev_np(number), closing}) {
    write_all(descriptor, piece);
  }
}

extern "C" void report_crash(int number, siginfo_t* news, void* /*context*/) {
  tell(STDERR_FILENO, "parlor: ", number, "\n");
  if (answers_on_stdout) tell(output_descriptor(), "? plugin-fault: ", number, "\n\n");
  // A faulting instruction runs again on return, and then meets the core dump or the sanitizer.
  sigaction(number, &earlier_actions[number], nullptr);
  if (news->si_code <= 0) std::raise(number);
}

void install_handlers() {
  // A stack of its own lets the handler run after an endless recursion.
  static std::array<char, 65536> spare;
  const stack_t stack{spare.data(), 0, spare.size()};
  stack_t current{};
  sigaltstack(nullptr, &current);
  if ((current.ss_flags & SS_DISABLE) != 0) sigaltstack(&stack, nullptr);

  struct sigaction action{};
  action.sa_sigaction = report_crash;
  action.sa_flags = SA_SIGINFO | SA_ONSTACK;
  for (const int number : {SIGSEGV, SIGBUS, SIGILL, SIGFPE, SIGABRT}) {
    sigaction(number, &action, &earlier_actions[number]);
  }
}

}  // namespace

void blame_crashes_on(const char* who) {
  suspect = who;
  static std::once_flag installed;
  std::call_once(installed, install_handlers);
}

void answer_crashes_on_stdout() { answers_on_stdout = true; }

}  // namespace parlor::host
