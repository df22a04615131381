// The words that a player may type in place of a move.
#include <array>

#include "base/layout.hpp"
#include "base/text.hpp"
#include "os/folders.hpp"
#include "os/writing.hpp"
#include "terminal/move_text.hpp"
#include "terminal/playing/sitting.hpp"
#include "terminal/screen.hpp"
#include "terminal/typing.hpp"
#include "variant/description.hpp"

namespace parlor::host {

std::span<const Sitting::Request> Sitting::requests() {
  static constexpr auto all = std::to_array<Request>({
      {"moves", "", "list the legal moves", &Sitting::list_moves},
      {"history", "", "list the moves so far", &Sitting::history},
      {"position", "", "show the position as text, for --position", &Sitting::position},
      {"flip", "", "turn the board round", &Sitting::flip},
      {"letters", "", "show letters for kanji and the like, or those again", &Sitting::letters},
      {"hint", "", "ask a bot for a move; the game then earns you nothing", &Sitting::hint},
      {"undo", "", "take back the last move of a person, at the same price", &Sitting::undo},
      {"save", "[FILE]", "keep a copy; the game is also saved after every move", &Sitting::save},
      {"rules", "", "explain the game and its notation", &Sitting::explain},
      {"leave", "[BOT]", "let a bot play on in your seat", &Sitting::leave},
      {"draw", "", "offer the other people a draw", &Sitting::offer_draw},
      {"resign", "", "give up", &Sitting::resign},
      {"quit", "", "stop playing", &Sitting::quit},
      {"help", "", "show this", &Sitting::help},
  });
  return all;
}

bool Sitting::accepts_help(std::string_view kind, int helped) {
  if (!now_->earns_rewards(helped)) return true;
  const std::string price =
      cat("After ", kind, ", this game earns ", now_->player(helped).who.name(), " nothing.");
  if (!prompt_.is_interactive()) display_.notice(price);
  return prompt_.confirm(price + " Go on?", true);
}

void Sitting::page(std::string_view text) {
  prompt_.page(text);
  display_.keep_page();
}

void Sitting::list_moves(const std::string& /*operand*/) {
  if (now_->phase != Phase::move) throw Error(Code::illegal_move, "roll first, with Enter");
  page(wrap(join(typed_names(session()), " "), width()));
}

void Sitting::history(const std::string& /*operand*/) {
  page(history_text(session(), now_->viewer(holder_), width()));
}

void Sitting::position(const std::string& /*operand*/) {
  page(printable(session().rules().position(session().state(), now_->viewer(holder_))));
}

void Sitting::flip(const std::string& /*operand*/) { display_.turn_board(); }

void Sitting::letters(const std::string& /*operand*/) { display_.switch_letters(); }

void Sitting::hint(const std::string& /*operand*/) {
  if (now_->phase == Phase::move && !accepts_help("a hint", seat())) return;
  display_.notice("Hint: " + typed_name(session(), session().parse(table_.hint(now_->asker()))));
}

void Sitting::undo(const std::string& /*operand*/) {
  const int undoer = now_->undoer();
  if (undoer == no_seat) throw Error(Code::bad_argument, "there is no move to take back");
  if (!accepts_help("an undo", undoer)) return;
  table_.undo({undoer, now_->revision});
  display_.notice(now_->person_count() == 1
                      ? "Your last move is taken back."
                      : cat("The last move of ", seat_title(*now_, undoer), " is taken back."));
}

void Sitting::save(const std::string& typed) {
  const std::string file = typed_path(typed).string();
  if (file.empty() && !now_->saved) throw Error(Code::io, "the data folder fails; try `save FILE`");
  if (file.empty()) {
    display_.notice(trim(saved_note_));
    return;
  }
  try {
    save_record(now_->record, file, library_);
  } catch (const WouldLose& loss) {
    if (!prompt_.is_interactive()) throw;
    print(wrap(printable(loss.what()) + '.', width()));
    if (!prompt_.confirm("Replace it all the same?", false)) return;
    save_record(now_->record, file, library_, Replacing::anyway);
  }
  display_.notice(cat("Saved to ", file));
}

void Sitting::explain(const std::string& /*operand*/) { page(rules_text(session().variant())); }

void Sitting::leave(const std::string& bot) {
  const std::string who = bot.empty() ? std::string(default_bot) : bot;
  table_.hand_over(seat(), Who(who));
  display_.notice(cat(who, " plays on for ", session().rules().seat_name(seat()), '.'));
}

// One person's leaving need not end the game for the others.
bool Sitting::hands_over() {
  const bool others_play = session().rules().seat_count() > 2 && now_->person_count() > 1;
  const std::string question = cat("Let a bot play on for ", seat_title(*now_, seat()), '?');
  if (!others_play || !awaits_person() || !prompt_.confirm(question, false)) return false;
  leave("");
  return true;
}

void Sitting::resign(const std::string& /*operand*/) {
  const Sides& sides = session().rules().sides();
  const std::string title = side_title(*now_, sides.of(seat()));
  if (!prompt_.confirm(sides.is_puzzle() ? "Give up?" : cat("Resign, and rank ", title, " last?"),
                       !prompt_.is_interactive()))
    return;
  table_.resign(seat());
  if (table_.snapshot()->has_resigned(seat()))
    display_.notice(title + " ranks last. A bot moves for that seat, and the others play on.");
}

void Sitting::offer_draw(const std::string& /*operand*/) {
  for (int other = 0; now_->can_agree_draw() && other < session().rules().seat_count(); ++other) {
    if (other == seat() || !now_->is_person(other)) continue;
    if (prompt_.confirm(seat_title(*now_, other) + ", do you agree to a draw?",
                        !prompt_.is_interactive()))
      continue;
    display_.notice(seat_title(*now_, other) + " plays on.");
    return;
  }
  table_.agree_draw(now_->asker());
}

void Sitting::quit(const std::string& /*operand*/) {
  if (hands_over()) return;
  leaving_ = is_a_trial_ || !session().variant().play.score_on_quit;
  if (leaving_) return;
  if (prompt_.confirm("Quitting ends the game as it stands, and it earns nothing. Go on?",
                      !prompt_.is_interactive()))
    table_.quit();
}

void Sitting::help(const std::string& /*operand*/) {
  std::vector<std::vector<std::string>> rows;
  for (const Request& request : requests()) {
    rows.push_back({cat("  ", request.name, ' ', request.operand), std::string(request.help)});
  }
  page(cat(wrap("Type a move; Tab completes it. A piece's square alone, or the letter of one "
                "in your hand, shows where it can go, and `back` takes back that choice.",
                width()),
           tabulate(rows),
           session().variant().play.score_on_quit
               ? "In this variant `quit` ends the game, without rewards; Ctrl-C keeps it.\n"
               : ""));
}

std::size_t Sitting::width() const {
  return (prompt_.has_screen() ? screen_size() : ScreenSize()).columns - 1;
}

}  // namespace parlor::host
