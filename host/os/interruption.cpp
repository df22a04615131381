#include "os/interruption.hpp"

#include <csignal>

namespace parlor::host {
namespace {

std::atomic<bool> is_interrupted = false;

void handle_by(void (*handler)(int)) {
  for (const int signal : {SIGINT, SIGTERM}) std::signal(signal, handler);
}

void note_interruption(int /*signal*/) {
  is_interrupted = true;
  handle_by(SIG_DFL);
}

}  // namespace

Interruption::Interruption() : flag_(is_interrupted) {
  is_interrupted = false;
  handle_by(note_interruption);
}

Interruption::~Interruption() { handle_by(SIG_DFL); }

}  // namespace parlor::host
