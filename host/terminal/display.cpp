#include "terminal/display.hpp"

#include <algorithm>

#include "base/layout.hpp"
#include "base/text.hpp"
#include "os/console.hpp"
#include "terminal/drawing/turning.hpp"
#include "terminal/reports.hpp"

namespace parlor::host {
namespace {

constexpr int usual_footer_rows = 5;  // the moves, a notice and the prompt
constexpr std::size_t move_rows = 2;

std::size_t steps_in_common(const Snapshot& one, const Snapshot& other) {
  const auto& a = one.session().steps();
  const auto& b = other.session().steps();
  const auto alike = [](const Session::Step& x, const Session::Step& y) {
    return x.move == y.move;
  };
  return std::mismatch(a.begin(), a.end(), b.begin(), b.end(), alike).first - a.begin();
}

// Breaks the lines that one long word, such as a path, makes wider than that.
std::string broken_at(const std::string& text, std::size_t width) {
  std::string broken;
  for (std::string_view line : lines_of(text)) {
    while (display_width(line) > width) {
      std::size_t end = width;  // no letter is wider than its bytes
      while (end > 1 && (static_cast<unsigned char>(line[end]) & 0xC0) == 0x80) --end;
      broken += cat(line.substr(0, end), '\n');
      line.remove_prefix(end);
    }
    broken += cat(line, '\n');
  }
  return broken;
}

}  // namespace

bool is_same_position(const Snapshot& one, const Snapshot& other) {
  const std::size_t steps = one.session().steps().size();
  return steps == other.session().steps().size() && steps_in_common(one, other) == steps &&
         one.session().is_over() == other.session().is_over() &&
         one.person_count() == other.person_count();
}

Display::Display(const Snapshot& opening, bool has_screen, std::string banner)
    : has_screen_(has_screen),
      banner_(std::move(banner)),
      opening_steps_(opening.session().steps().size()) {
  if (!has_screen_) return;
  make_room();
  const Rules& rules = opening.session().rules();
  is_turned_ = opening.person_count() == 1 &&
               sits_opposite(rules.view(opening.session().state_before(0), rules.viewer()),
                             opening.person());
}

Scene Display::scene_of(const Snapshot& snapshot, int holder,
                        const std::optional<Chooser>& chooser) const {
  return {snapshot, holder, chooser ? chooser->emphasis() : Emphasis(), is_turned_, spells_out_};
}

void Display::turn_board() {
  is_turned_ = !is_turned_;
  board_told_ = false;
}

void Display::switch_letters() {
  spells_out_ = !spells_out_;
  board_told_ = false;
}

void Display::show(const SnapshotPtr& snapshot, int holder, const std::optional<Chooser>& chooser) {
  const bool keep_page = std::exchange(page_shows_, false) && shown_ == snapshot;
  if (!has_screen_) {
    tell(*snapshot, holder, chooser);
  } else if (!keep_page) {
    show_screen(drawn_ = lines_for(*snapshot, holder, chooser));
  }
  shown_ = snapshot;
}

void Display::tick(int holder, const std::optional<Chooser>& chooser) {
  if (drawn_.empty() || std::ssize(drawn_) >= screen_size().rows) return;
  std::vector<std::string> lines = lines_for(*shown_, holder, chooser);
  mend_screen(drawn_, lines);
  drawn_ = std::move(lines);
}

void Display::notice(std::string_view text) {
  notice_ = printable(text);
  if (!has_screen_) print(notice_ + '\n');
}

std::vector<std::string> Display::lines_for(const Snapshot& snapshot, int holder,
                                            const std::optional<Chooser>& chooser) const {
  const std::size_t width = screen_size().columns - 1;
  std::vector<std::string> footer;
  const auto add = [&](std::string_view text, std::string_view style) {
    for (const auto line : lines_of(text))
      footer.push_back(style.empty() ? std::string(line) : styled(line, style));
  };
  // A line that the terminal broke would move the board from under a ticking clock.
  const auto add_within_width = [&](const std::string& text, std::string_view style) {
    add(broken_at(wrap(text, width), width + 1), style);
  };
  add_within_width(banner_, "");
  for (const std::string& warning : snapshot.warnings)
    add_within_width("Warning: " + warning, "33");
  if (snapshot.phase == Phase::over) add(result_text(snapshot), "");
  if (snapshot.phase == Phase::over && snapshot.saved)
    add(faint("`parlor replay` shows the game again, and `parlor review` judges it."), "");
  // The board keeps its size while the moves and notices come and go.
  const int reserved =
      static_cast<int>(footer.size()) + (snapshot.phase == Phase::over ? 1 : usual_footer_rows - 1);
  std::vector<std::string> lines =
      screen_lines(scene_of(snapshot, holder, chooser), std::max(reserved, usual_footer_rows));
  if (chooser) add(join(chooser->lines(width, move_rows), "\n"), "");
  add_within_width(notice_, "1;33");
  if (std::ssize(lines) + std::ssize(footer) + 2 <= screen_size().rows) lines.emplace_back();
  lines.insert(lines.end(), footer.begin(), footer.end());
  return lines;
}

void Display::tell(const Snapshot& snapshot, int holder, const std::optional<Chooser>& chooser) {
  if (!shown_ && !banner_.empty()) print(banner_ + '\n');
  for (std::size_t i = shown_ ? shown_->warnings.size() : 0; i < snapshot.warnings.size(); ++i) {
    print_error(cat("parlor: warning: ", snapshot.warnings[i], '\n'));
  }
  if (!shown_ || !is_same_position(*shown_, snapshot)) board_told_ = false;
  const std::size_t steps = snapshot.session().steps().size();
  for (std::size_t step = shown_ ? steps_in_common(*shown_, snapshot) : opening_steps_;
       step < steps; ++step) {
    print(join(story_of(snapshot, step, holder), "\n") + '\n');
  }
  const bool at_rest = chooser || snapshot.phase == Phase::roll || snapshot.phase == Phase::over;
  if (at_rest && !std::exchange(board_told_, true)) {
    print(stream_text(scene_of(snapshot, holder, chooser)));
    if (snapshot.phase == Phase::over) print(result_text(snapshot));
    choice_told_.clear();
  }
  if (!chooser) return;
  const std::string choice = join(chooser->lines(ScreenSize().columns, SIZE_MAX), "\n") + '\n';
  if (std::exchange(choice_told_, choice) != choice) print(choice);
}

}  // namespace parlor::host
