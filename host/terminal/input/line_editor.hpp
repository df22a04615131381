// Line editing, history and completion on a terminal. libedit stays behind this header.
#pragma once

#include <cstdio>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "terminal/input/modes.hpp"

struct editline;
struct history;

namespace parlor::host {

struct Input {
  enum class Kind { line, woken, ended };

  Kind kind;
  std::string text{};
};

// Called ten times a second while nothing is typed. It gives the prompt anew, as wide as before.
// `has_scrolled` says that what stood on the screen may have moved.
using Ticker = std::function<std::string(bool has_scrolled)>;

// Waits until stdin can be read, or else the eventfd `wake` is raised: then it lowers it and
// returns false. `tick` is called meanwhile.
bool await_input(int wake, const std::function<void()>& tick = {});

class LineEditor {
 public:
  explicit LineEditor(int wake);
  LineEditor(const LineEditor&) = delete;
  LineEditor& operator=(const LineEditor&) = delete;

  // When it is woken it takes its prompt off the screen, and the next call has what was typed.
  Input read(std::string prompt, std::vector<std::string> completions, Ticker ticker);

 private:
  static LineEditor& of(editline* editor);
  int next_character(wchar_t& character);
  unsigned char complete();
  void keep_typing();
  void tick();

  int wake_;
  bool woken_ = false;
  std::string prompt_;
  std::vector<std::string> completions_;
  Ticker ticker_;
  bool has_scrolled_ = false;
  std::wstring retyped_;  // keys that bring back the line of an interrupted call
  std::unique_ptr<FILE, int (*)(FILE*)> output_;
  std::unique_ptr<struct history, void (*)(struct history*)> history_;
  std::optional<ModeKeeper> keeper_;
  std::unique_ptr<editline, void (*)(editline*)> editor_;
};

}  // namespace parlor::host
