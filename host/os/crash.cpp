#include "os/crash.hpp"

#include <dlfcn.h>
#include <unistd.h>
#include <unwind.h>

#include <array>
#include <atomic>
#include <csignal>
#include <cstring>
#include <vector>

#include "os/console.hpp"
#include "os/descriptor.hpp"

namespace parlor::host {
namespace {

struct Suspect {
  const void* base;
  std::string name;
  const Suspect* next;
};

std::atomic<const Suspect*> suspects = nullptr;
std::atomic<bool> is_reporting = false;
std::atomic<bool> answers_on_stdout = false;
std::array<struct sigaction, NSIG> earlier_actions;
thread_local const std::function<std::string()>* crash_note = nullptr;

const void* base_of(const void* address) {
  Dl_info found{};
  return dladdr(address, &found) != 0 ? found.dli_fbase : nullptr;
}

// The innermost library on the stack that is a suspect.
const char* culprit() {
  const char* name = nullptr;
  const auto look = [](_Unwind_Context* frame, void* result) {
    const void* base = base_of(
        reinterpret_cast<const void*>(_Unwind_GetIP(frame)));  // NOLINT(performance-no-int-to-ptr)
    for (const Suspect* suspect = suspects; suspect != nullptr; suspect = suspect->next) {
      if (suspect->base != base) continue;
      *static_cast<const char**>(result) = suspect->name.c_str();
      return _URC_END_OF_STACK;
    }
    return _URC_NO_REASON;
  };
  _Unwind_Backtrace(look, static_cast<void*>(&name));
  return name;
}

void tell_crash(int descriptor, const char* opening, const char* who, int number,
                const char* closing) {
  for (const char* piece : {opening, who, " crashed with SIG", sigabbrev_np(number), closing})
    write_all(descriptor, piece);
}

extern "C" void report_crash(int number, siginfo_t* news, void* /*context*/) {
  // A faulting instruction runs again on return, and then meets the core dump or the sanitizer.
  sigaction(number, &earlier_actions[number], nullptr);
  const bool is_sent = news->si_code <= 0;
  if (!is_sent || news->si_pid == getpid()) {
    alarm(5);  // the note may allocate, in a heap that the crash has left locked
    const char* who = culprit();
    tell_crash(STDERR_FILENO, "parlor: ", who == nullptr ? "Parlor itself" : who, number, "\n");
    if (answers_on_stdout && who != nullptr)
      tell_crash(output_descriptor(), "? plugin-fault: ", who, number, "\n\n");
    if (crash_note != nullptr) write_all(STDERR_FILENO, (*crash_note)());
  }
  if (is_sent) std::raise(number);
}

// A stack of its own lets the handler run after an endless recursion.
class SpareStack {
 public:
  SpareStack() {
    stack_t current{};
    sigaltstack(nullptr, &current);
    if ((current.ss_flags & SS_DISABLE) == 0) return;
    constexpr std::size_t size = 1 << 18;
    room_.reserve(size);  // untouched, so it costs nothing until a crash
    const stack_t stack{room_.data(), 0, size};
    sigaltstack(&stack, nullptr);
  }
  SpareStack(const SpareStack&) = delete;
  SpareStack& operator=(const SpareStack&) = delete;
  ~SpareStack() {
    const stack_t none{nullptr, SS_DISABLE, 0};
    if (room_.capacity() > 0) sigaltstack(&none, nullptr);
  }

 private:
  std::vector<char> room_;
};

void prepare_thread() { thread_local const SpareStack spare; }

}  // namespace

void report_crashes() {
  is_reporting = true;
  prepare_thread();
  struct sigaction action{};
  action.sa_sigaction = report_crash;
  action.sa_flags = SA_SIGINFO | SA_ONSTACK;
  for (const int number : {SIGSEGV, SIGBUS, SIGILL, SIGFPE, SIGABRT})
    sigaction(number, &action, &earlier_actions[number]);
}

void answer_crashes_on_stdout() { answers_on_stdout = true; }

void blame_crashes_in(const void* address, std::string name) {
  suspects = new Suspect{base_of(address), std::move(name), suspects};
}

CrashNote::CrashNote(std::function<std::string()> text)
    : text_(std::move(text)), outer_(std::exchange(crash_note, &text_)) {
  if (is_reporting) prepare_thread();
}

CrashNote::~CrashNote() { crash_note = outer_; }

}  // namespace parlor::host
