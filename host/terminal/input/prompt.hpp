// Reads what people type, or what is piped in. Any thread can wake it.
#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "os/console.hpp"
#include "os/line_reader.hpp"
#include "terminal/input/line_editor.hpp"

namespace parlor::host {

// The input ended where an answer was due.
struct InputEnded : std::exception {};

// One of these may live at a time. Make it before any thread starts, since it sets the locale.
class Prompt {
 public:
  Prompt();

  // A person is at the keyboard. Otherwise each question takes its default unasked.
  bool is_interactive() const { return interactive_; }
  // The output is a terminal too, on which a screen can be drawn over the last.
  bool has_screen() const { return editor_.has_value(); }

  // A line without the space around it. A piped one is printed behind the prompt.
  // Only a screen has use for a ticker.
  Input read(const std::string& prompt, std::vector<std::string> completions = {},
             Ticker ticker = {});
  // Forgets all that was typed, so that no key brings it back for the next person.
  void forget_typing();

  // Makes `read` return, now or the next time.
  void wake() const;
  void forget_wakes() const;

  // These throw InputEnded. `ask` repeats itself, with the reason, while `accept` throws an Error.
  void ask(std::string_view question, const std::string& default_answer,
           const std::function<void(const std::string&)>& accept,
           const std::vector<std::string>& completions = {});
  bool confirm(std::string_view question, bool default_answer);
  // Prints a text. On a screen that it would overflow, it waits after each screenful.
  void page(std::string_view text);
  std::string read_line(const std::string& prompt,
                        const std::vector<std::string>& completions = {});

 private:
  Descriptor wake_;
  bool interactive_;
  std::optional<LineEditor> editor_;
  LineReader reader_;
};

}  // namespace parlor::host
