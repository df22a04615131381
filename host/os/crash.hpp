// Says whose code was running when the process crashed, and how to see it again.
#pragma once

#include <functional>
#include <string>

namespace parlor::host {

// For a program's main. A crash then prints "parlor: WHO crashed with SIG..." and the thread's
// note, before it takes its course.
void report_crashes();

// A crash also answers the request under way, with a plugin-fault on stdout.
void answer_crashes_on_stdout();

// WHO is `name` if the library that holds `address` is among the callers, and otherwise Parlor.
void blame_crashes_in(const void* address, std::string name);

// While one lives, a crash of this thread ends with its text.
class CrashNote {
 public:
  explicit CrashNote(std::function<std::string()> text);
  CrashNote(const CrashNote&) = delete;
  CrashNote& operator=(const CrashNote&) = delete;
  ~CrashNote();

 private:
  std::function<std::string()> text_;
  const std::function<std::string()>* outer_;
};

}  // namespace parlor::host
