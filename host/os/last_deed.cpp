#include "os/last_deed.hpp"

#include <semaphore.h>
#include <unistd.h>

#include <array>
#include <atomic>
#include <csignal>
#include <future>
#include <mutex>
#include <thread>

namespace parlor::host {
namespace {

constexpr std::array fatal_signals{SIGINT, SIGTERM, SIGQUIT, SIGHUP};

struct Deeds {
  std::mutex mutex;
  std::list<std::function<void()>> all;
  std::array<void (*)(int), NSIG> earlier_handlers{};
  sem_t alarm{};
  std::atomic<int> signal = 0;
  pid_t owner = 0;  // a forked copy has no thread for the deeds
};

// Never destroyed, since its thread outlives `main`.
Deeds& deeds() {
  static auto* const all = new Deeds;
  return *all;
}

void pass_on(int signal) {
  std::signal(signal, deeds().earlier_handlers[signal]);
  raise(signal);
}

void sound_alarm(int signal) {
  if (getpid() != deeds().owner) return pass_on(signal);
  deeds().signal = signal;
  sem_post(&deeds().alarm);
}

void await_alarm() {
  while (sem_wait(&deeds().alarm) != 0) {
  }
  const std::lock_guard lock(deeds().mutex);
  // A module that hangs may hold a lock that a deed needs.
  const auto done = std::async(std::launch::async, [] {
    for (const auto& deed : deeds().all) deed();
  });
  done.wait_for(std::chrono::seconds(1));
  pass_on(deeds().signal);
}

}  // namespace

LastDeed::LastDeed(std::function<void()> deed) {
  Deeds& known = deeds();
  const std::lock_guard lock(known.mutex);
  if (known.owner != getpid()) {
    known.owner = getpid();
    sem_init(&known.alarm, 0, 0);
    std::thread(await_alarm).detach();
  }
  entry_ = known.all.insert(known.all.end(), std::move(deed));
  if (known.all.size() > 1) return;
  for (const int signal : fatal_signals) {
    known.earlier_handlers[signal] = std::signal(signal, sound_alarm);
    if (known.earlier_handlers[signal] == SIG_IGN) std::signal(signal, SIG_IGN);
  }
}

LastDeed::~LastDeed() {
  Deeds& known = deeds();
  while (known.signal != 0) pause();  // the signal ends the process, and `main` must not be quicker
  const std::lock_guard lock(known.mutex);
  known.all.erase(entry_);
  if (!known.all.empty()) return;
  for (const int signal : fatal_signals) {
    const auto present = std::signal(signal, known.earlier_handlers[signal]);
    if (present != sound_alarm) std::signal(signal, present);
  }
}

}  // namespace parlor::host
