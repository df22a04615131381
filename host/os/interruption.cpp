#include "os/interruption.hpp"

#include <csignal>

namespace parlor::host {
namespace {

std::atomic<bool> is_interrupted = false;
void (*earlier_at_ctrl_c)(int) = SIG_DFL;
void (*earlier_at_term)(int) = SIG_DFL;

void restore_handlers() {
  std::signal(SIGINT, earlier_at_ctrl_c);
  std::signal(SIGTERM, earlier_at_term);
}

void note_interruption(int /*signal*/) {
  is_interrupted = true;
  restore_handlers();
}

// Returns the handler to go back to. A second signal ends even a job that began by ignoring it.
auto take_over(int signal) {
  const auto earlier = std::signal(signal, note_interruption);
  return earlier == SIG_IGN ? SIG_DFL : earlier;
}

}  // namespace

Interruption::Interruption(Signals signals) : flag_(is_interrupted) {
  is_interrupted = false;
  earlier_at_ctrl_c = take_over(SIGINT);
  earlier_at_term = take_over(SIGTERM);
  if (signals == Signals::only_ctrl_c) std::signal(SIGTERM, earlier_at_term);
}

Interruption::~Interruption() { restore_handlers(); }

}  // namespace parlor::host
