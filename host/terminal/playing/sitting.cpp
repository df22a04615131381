#include "terminal/playing/sitting.hpp"

#include "base/text.hpp"
#include "os/crash.hpp"
#include "os/parallel.hpp"
#include "terminal/move_text.hpp"
#include "terminal/review/browser.hpp"
#include "terminal/screen.hpp"

namespace parlor::host {

Sitting::Sitting(Table& table, Prompt& prompt, const TerminalSettings& settings)
    : table_(table),
      prompt_(prompt),
      library_(settings.library),
      saved_note_(cat("The game is saved. `", settings.resume_command, "` goes on with it.\n")),
      watches_(settings.watches),
      is_a_trial_(settings.is_a_trial),
      listener_(table, [&prompt] { prompt.wake(); }),
      display_(*table.opening(), prompt.has_screen(), settings.banner),
      now_(table.snapshot()) {
  if (prompt.has_screen()) {
    display_.notice(is_a_trial_ ? "Try a move. `quit` goes back to the review."
                    : now_->record.is_practice
                        ? "Type a move, or `help`. With changed rules, this game earns nothing."
                        : "Type a move, or `help`.");
  }
}

Sitting::~Sitting() { ModeKeeper::set_farewell(""); }

Parting Sitting::run() {
  const CrashNote note([this] {
    return cat(table_.how_to_see_again(), "after ", quote(last_line_), " was typed\n");
  });
  try {
    while (!leaving_) {
      refresh();
      if (now_->newer_rules) return Parting::outdated;
      if (now_->phase == Phase::halted) throw Error(Code::plugin_fault, now_->fault);
      if (now_->phase == Phase::over && !now_->saved) break;
      if (now_->phase == Phase::over && is_a_trial_) {
        prompt_.read_line("Press Enter to go back to the review ");
        return Parting::finished;
      }
      if (now_->phase == Phase::over) {
        if (const auto again = plays_again()) return *again ? Parting::rematch : Parting::finished;
      } else if (const auto line = next_line()) {
        answer(*line);
      }
    }
  } catch (const InputEnded&) {
    if (now_->phase == Phase::over) return Parting::finished;
  } catch (const Error& error) {
    if (error.code() != Code::plugin_fault || !is_mended(error)) throw;
    return Parting::outdated;
  }
  const bool is_saved = table_.snapshot()->saved;
  print(is_saved ? saved_note_ : "The game could not be saved.\n");
  return is_saved ? Parting::left : Parting::unsaved;
}

void Sitting::refresh() {
  const SnapshotPtr last = std::exchange(now_, table_.snapshot());
  ModeKeeper::set_farewell(now_->saved && !session().is_over() ? saved_note_.c_str() : "");
  // The end may have come in the middle of a move, which is no answer to the next question.
  if (now_->record.clock && session().is_over() && !last->session().is_over()) {
    prompt_.forget_typing();
    display_.forget_notice();
  }
  if (!is_same_position(*last, *now_) || now_->phase != Phase::move) chooser_.reset();
  if (!chooser_ && now_->phase == Phase::move) chooser_.emplace(now_);
  if (now_->is_shared() && holder_ != no_seat && holder_ != seat()) forget_holder();
  if (now_->awaits_handover(holder_)) change_hands();
  display_.show(now_, holder_, chooser_);
}

// Nothing if it is still open, or the rules changed first.
std::optional<bool> Sitting::plays_again() {
  prompt_.forget_wakes();
  if (!prompt_.has_screen()) return prompt_.confirm("Play again?", false);
  if (table_.snapshot() != now_) return std::nullopt;
  const Input input = prompt_.read(cat(watches_ ? "Still watching the rules. " : "",
                                       "Play again? [y/N, or r to review this game] "));
  if (input.kind == Input::Kind::ended) print("\n");
  const std::string answer = lower(input.text);
  if (answer == "r" || answer == "review") review();
  if (input.kind == Input::Kind::woken) return std::nullopt;
  if (answer == "y" || answer == "yes") return true;
  return answer.empty() || answer == "n" || answer == "no" || answer == "q" || answer == "quit"
             ? std::optional(false)
             : std::nullopt;
}

void Sitting::review() try {
  browse_review(now_->record, {.threads = core_count()}, prompt_,
                {library_, table_.settings().pause});
} catch (const Error& error) {
  display_.notice(capitalised(error.what()));
}

// An author who watches the rules goes on with this game after the next build.
bool Sitting::is_mended(const Error& fault) {
  if (!watches_ || !prompt_.has_screen()) return false;
  print(printable(fault.what()) + '\n');
  for (SnapshotPtr seen = now_;;) {
    prompt_.forget_wakes();
    const SnapshotPtr last = std::exchange(seen, table_.snapshot());
    if (seen->newer_rules) return true;
    if (seen->warnings != last->warnings) print(printable(seen->warnings.back()) + '\n');
    if (prompt_.read("Waiting for mended rules. Enter gives up. ").kind != Input::Kind::woken)
      return false;
  }
}

// The screen, its history and the keyboard's all tell what the last person held.
void Sitting::forget_holder() {
  holder_ = no_seat;
  if (!prompt_.is_interactive()) return;
  typed_ahead_.clear();
  prompt_.forget_typing();
  erase_screen();
}

// Nobody's secrets show until the next person has the keyboard.
void Sitting::change_hands() {
  if (prompt_.is_interactive()) {
    display_.show(now_, no_seat, std::nullopt);
    prompt_.read_line(
        cat("Pass the keyboard to ", seat_title(*now_, seat()), ", and press Enter "));
  }
  holder_ = seat();
}

Parting play_in_terminal(Table& table, Prompt& prompt, const TerminalSettings& settings) {
  return Sitting(table, prompt, settings).run();
}

}  // namespace parlor::host
