// Gives the terminal its modes back, however the process ends.
#pragma once

#include <sys/types.h>
#include <termios.h>

#include "os/descriptor.hpp"

namespace parlor::host {

// A signal's handler restores the modes. SIGKILL has none, so a small process waits to do it.
// One of these may live at a time.
class ModeKeeper {
 public:
  // `wake` is an eventfd, raised when the window changes or the process goes on after Ctrl-Z.
  ModeKeeper(const termios& normal, const termios& editing, int wake);
  ModeKeeper(const ModeKeeper&) = delete;
  ModeKeeper& operator=(const ModeKeeper&) = delete;
  ~ModeKeeper();

  // What Ctrl-C prints. The text must live as long as the process.
  static void set_farewell(const char* text);

 private:
  Descriptor lifeline_;  // the watcher acts when this closes
  pid_t watcher_ = -1;
};

}  // namespace parlor::host
