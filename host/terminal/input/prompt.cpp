#include "terminal/input/prompt.hpp"

#include <sys/eventfd.h>
#include <unistd.h>

#include <cstdlib>

#include "base/limits.hpp"
#include "base/text.hpp"
#include "terminal/drawing/paint.hpp"

namespace parlor::host {

Prompt::Prompt()
    : wake_(eventfd(0, EFD_CLOEXEC | EFD_NONBLOCK)),
      interactive_(isatty(STDIN_FILENO) != 0),
      reader_(STDIN_FILENO, limits::request_line) {
  if (!wake_.is_open()) throw system_error("make an eventfd");
  if (interactive_ && is_screen(output_descriptor())) editor_.emplace(wake_.get());
}

Input Prompt::read(const std::string& prompt, std::vector<std::string> completions, Ticker ticker) {
  if (editor_) return editor_->read(prompt, std::move(completions), std::move(ticker));
  if (interactive_) print(prompt);
  for (;;) {
    if (const auto line = reader_.take()) {
      // What is left of a line that was too long must not pass for a move.
      const std::string text = cat(trim(line->text), line->too_long ? "..." : "");
      if (!interactive_ && !text.empty()) print(cat(prompt, clipped(printable(text), 200), '\n'));
      return {Input::Kind::line, text};
    }
    if (reader_.at_end()) return {Input::Kind::ended};
    if (!await_input(wake_.get())) {
      if (interactive_) print("\n");
      return {Input::Kind::woken};
    }
    reader_.fill();
  }
}

void Prompt::forget_typing() {
  if (editor_) editor_.emplace(wake_.get());
}

void Prompt::wake() const { eventfd_write(wake_.get(), 1); }

void Prompt::forget_wakes() const {
  eventfd_t count = 0;
  eventfd_read(wake_.get(), &count);
}

std::string Prompt::read_line(const std::string& prompt,
                              const std::vector<std::string>& completions) {
  for (;;) {
    const Input input = read(prompt, completions);
    if (input.kind == Input::Kind::line) return input.text;
    if (input.kind == Input::Kind::ended) {
      if (interactive_) print("\n");
      throw InputEnded();
    }
  }
}

void Prompt::ask(std::string_view question, const std::string& default_answer,
                 const std::function<void(const std::string&)>& accept,
                 const std::vector<std::string>& completions) {
  if (!interactive_) {
    accept(default_answer);
    return;
  }
  for (;;) {
    const std::string answer = read_line(cat(question, " [", default_answer, "] "), completions);
    try {
      accept(answer.empty() ? default_answer : answer);
      return;
    } catch (const Error& error) {
      print(styled(capitalised(printable_lines(error.what())), "31") + '\n');
    }
  }
}

void Prompt::page(std::string_view text) {
  const ScreenSize size = screen_size();
  int rows = 0;
  for (const std::string_view line : lines_of(text)) {
    const int height =
        1 + ((static_cast<int>(visible_width(line)) - 1) / std::max(size.columns, 1));
    if (has_screen() && rows > 0 && rows + height >= size.rows) {
      if (!read_line("-- Enter for more, q to stop -- ").empty()) return;
      rows = 0;
    }
    print(cat(line, '\n'));
    rows += height;
  }
}

bool Prompt::confirm(std::string_view question, bool default_answer) {
  while (interactive_) {
    const std::string answer =
        lower(read_line(cat(question, default_answer ? " [Y/n] " : " [y/N] ")));
    if (answer.empty()) break;
    if (answer == "y" || answer == "yes") return true;
    if (answer == "n" || answer == "no") return false;
    print("Please answer y or n.\n");
  }
  return default_answer;
}

}  // namespace parlor::host
