#include "terminal/input/line_editor.hpp"

#include <fcntl.h>
#include <histedit.h>
#include <poll.h>
#include <sys/eventfd.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <clocale>

#include "base/layout.hpp"
#include "base/text.hpp"
#include "os/console.hpp"
#include "terminal/drawing/paint.hpp"

namespace parlor::host {
namespace {

constexpr int history_size = 500;
constexpr wchar_t cursor_left = L'\2';

termios present_modes() {
  termios modes{};
  tcgetattr(STDIN_FILENO, &modes);
  return modes;
}

}  // namespace

bool await_input(int wake, const std::function<void()>& tick) {
  std::array<pollfd, 2> watched{{{STDIN_FILENO, POLLIN, 0}, {wake, POLLIN, 0}}};
  for (int ready = 0; ready <= 0;) {
    if (tick) tick();
    ready = poll(watched.data(), watched.size(), tick ? 100 : -1);
    if (ready < 0 && errno != EINTR) throw system_error("wait for input");
  }
  eventfd_t count = 0;
  return eventfd_read(wake, &count) != 0;
}

LineEditor::LineEditor(int wake)
    : wake_(wake),
      output_(fdopen(fcntl(output_descriptor(), F_DUPFD_CLOEXEC, 3), "w"), std::fclose),
      history_(history_init(), history_end),
      editor_(nullptr, el_end) {
  // libedit drops what the locale cannot spell, and all text here is UTF-8.
  if (std::setlocale(LC_CTYPE, "C.UTF-8") == nullptr) std::setlocale(LC_CTYPE, "");
  const termios normal = present_modes();
  if (output_ && history_) editor_.reset(el_init("parlor", stdin, output_.get(), stderr));
  if (!editor_) throw system_error("start the line editor");

  EditLine* editor = editor_.get();
  HistEvent event{};
  history(history_.get(), &event, H_SETSIZE, history_size);
  history(history_.get(), &event, H_SETUNIQUE, 1);
  el_set(editor, EL_CLIENTDATA, this);
  el_set(editor, EL_EDITOR, "emacs");
  el_set(editor, EL_HIST, history, history_.get());
  el_set(editor, EL_PROMPT, +[](EditLine* e) { return of(e).prompt_.data(); });
  el_set(editor, EL_GETCFN, +[](EditLine* e, wchar_t* c) { return of(e).next_character(*c); });
  el_set(editor, EL_ADDFN, "complete", "", +[](EditLine* e, int) { return of(e).complete(); });
  el_set(editor, EL_BIND, "^I", "complete", nullptr);
  el_set(editor, EL_BIND, "^W", "ed-delete-prev-word", nullptr);
  el_set(editor, EL_BIND, "\\e[3~", "ed-delete-next-char", nullptr);

  el_set(editor, EL_PREP_TERM, 1);
  keeper_.emplace(normal, present_modes(), wake);
  el_set(editor, EL_PREP_TERM, 0);
}

LineEditor& LineEditor::of(EditLine* editor) {
  void* self = nullptr;
  el_get(editor, EL_CLIENTDATA, &self);
  return *static_cast<LineEditor*>(self);
}

Input LineEditor::read(std::string prompt, std::vector<std::string> completions, Ticker ticker) {
  prompt_ = std::move(prompt);
  ticker_ = std::move(ticker);
  has_scrolled_ = false;
  completions_ = std::move(completions);
  woken_ = false;
  el_resize(editor_.get());
  el_set(editor_.get(), EL_PREP_TERM,
         1);  // before the prompt shows, so that no key is echoed twice
  int length = 0;
  const char* line = el_gets(editor_.get(), &length);
  std::fflush(output_.get());
  if (woken_) {
    print("\r\x1b[K");
    return {Input::Kind::woken};
  }
  if (line == nullptr) return {Input::Kind::ended};
  const std::string text(trim(line));
  HistEvent event{};
  if (!text.empty()) history(history_.get(), &event, H_ENTER, text.c_str());
  return {Input::Kind::line, text};
}

// As libedit wants it: 1 for a character, 0 at the end of input and -1 to give up the line.
int LineEditor::next_character(wchar_t& character) {
  if (!retyped_.empty()) {
    character = retyped_.front();
    retyped_.erase(0, 1);
    return 1;
  }
  std::fflush(output_.get());
  std::mbstate_t state{};
  for (;;) {
    if (std::mbsinit(&state) != 0 &&
        !await_input(wake_, ticker_ ? [this] { tick(); } : std::function<void()>())) {
      keep_typing();
      return -1;
    }
    char byte = 0;
    const ssize_t length = ::read(STDIN_FILENO, &byte, 1);
    if (length < 0 && (errno == EINTR || errno == EAGAIN)) continue;
    if (length <= 0) return 0;
    const auto used = static_cast<ssize_t>(std::mbrtowc(&character, &byte, 1, &state));
    if (used >= 0) return 1;
    if (used == -1) state = {};
  }
}

// The cursor is put back, so what is being typed stays as it is.
void LineEditor::tick() {
  const LineInfoW* line = el_wline(editor_.get());
  constexpr long widest_character = 2;
  const bool may_wrap =
      std::ssize(prompt_) + (widest_character * (line->lastchar - line->buffer)) >=
      screen_size().columns;
  has_scrolled_ |= may_wrap;
  std::string prompt = ticker_(has_scrolled_);
  if (may_wrap || prompt == prompt_) return;
  prompt_ = std::move(prompt);
  print(cat("\0337\r", prompt_, "\0338"));
}

void LineEditor::keep_typing() {
  const LineInfoW* line = el_wline(editor_.get());
  retyped_.assign(line->buffer, line->lastchar);
  retyped_.append(line->lastchar - line->cursor, cursor_left);
  woken_ = true;
}

unsigned char LineEditor::complete() {
  const LineInfo* line = el_line(editor_.get());
  const std::string typed(line->buffer, line->cursor);
  std::vector<std::string> matches;
  std::copy_if(completions_.begin(), completions_.end(), std::back_inserter(matches),
               [&](const std::string& word) { return word.starts_with(typed); });
  if (matches.empty()) return CC_ERROR;

  std::string shared = matches.front();
  for (const std::string& match : matches) {
    shared.erase(std::mismatch(shared.begin(), shared.end(), match.begin(), match.end()).first,
                 shared.end());
  }
  if (shared.size() > typed.size()) el_insertstr(editor_.get(), shared.c_str() + typed.size());
  if (shared.size() > typed.size() || matches.size() == 1) return CC_REFRESH;
  constexpr std::size_t most_listed = 150;
  if (const std::size_t count = matches.size(); count > most_listed) {
    matches.resize(most_listed);
    matches.push_back(cat("and ", count - most_listed, " more"));
  }
  const std::string list = wrap(join(matches, " "), screen_size().columns - 1);
  std::fputs(cat('\n', trim(list), '\n').c_str(), output_.get());
  has_scrolled_ = true;
  return CC_REDISPLAY;
}

}  // namespace parlor::host
