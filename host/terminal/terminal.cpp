#include "terminal/terminal.hpp"

#include <algorithm>
#include <array>
#include <deque>

#include "base/layout.hpp"
#include "base/text.hpp"
#include "os/crash.hpp"
#include "os/folders.hpp"
#include "os/parallel.hpp"
#include "os/writing.hpp"
#include "terminal/display.hpp"
#include "terminal/move_text.hpp"
#include "terminal/review/browser.hpp"
#include "terminal/screen.hpp"
#include "terminal/typing.hpp"
#include "variant/description.hpp"

namespace parlor::host {
namespace {

class Terminal {
 public:
  Terminal(Table& table, Prompt& prompt, const TerminalSettings& settings)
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
  Terminal(const Terminal&) = delete;
  Terminal& operator=(const Terminal&) = delete;
  ~Terminal() { ModeKeeper::set_farewell(""); }

  Parting run() {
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
          if (const auto again = plays_again())
            return *again ? Parting::rematch : Parting::finished;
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

 private:
  struct Request {
    std::string_view name;
    std::string_view operand;
    std::string_view help;
    void (Terminal::*run)(const std::string& operand);
  };

  static const auto& requests() {
    static constexpr auto all = std::to_array<Request>({
        {"moves", "", "list the legal moves", &Terminal::list_moves},
        {"history", "", "list the moves so far", &Terminal::history},
        {"position", "", "show the position as text, for --position", &Terminal::position},
        {"flip", "", "turn the board round", &Terminal::flip},
        {"letters", "", "show letters for kanji and the like, or those again", &Terminal::letters},
        {"hint", "", "ask a bot for a move; the game then earns you nothing", &Terminal::hint},
        {"undo", "", "take back the last move of a person, at the same price", &Terminal::undo},
        {"save", "[FILE]", "keep a copy; the game is also saved after every move", &Terminal::save},
        {"rules", "", "explain the game and its notation", &Terminal::explain},
        {"leave", "[BOT]", "let a bot play on in your seat", &Terminal::leave},
        {"draw", "", "offer the other people a draw", &Terminal::offer_draw},
        {"resign", "", "give up", &Terminal::resign},
        {"quit", "", "stop playing", &Terminal::quit},
        {"help", "", "show this", &Terminal::help},
    });
    return all;
  }

  const Session& session() const { return now_->session(); }
  bool awaits_person() const { return now_->phase == Phase::move || now_->phase == Phase::roll; }
  int seat() const { return now_->person(); }

  void refresh() {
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
  std::optional<bool> plays_again() {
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

  void review() try {
    browse_review(now_->record, {.threads = core_count()}, prompt_,
                  {library_, table_.settings().pause});
  } catch (const Error& error) {
    display_.notice(capitalised(error.what()));
  }

  // An author who watches the rules goes on with this game after the next build.
  bool is_mended(const Error& fault) {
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
  void forget_holder() {
    holder_ = no_seat;
    if (!prompt_.is_interactive()) return;
    typed_ahead_.clear();
    prompt_.forget_typing();
    erase_screen();
  }

  // Nobody's secrets show until the next person has the keyboard.
  void change_hands() {
    if (prompt_.is_interactive()) {
      display_.show(now_, no_seat, std::nullopt);
      prompt_.read_line(
          cat("Pass the keyboard to ", seat_title(*now_, seat()), ", and press Enter "));
    }
    holder_ = seat();
  }

  // Nothing if the table changed first. Lines wait for a person's turn, but `quit` does not.
  std::optional<std::string> next_line() {
    if (awaits_person() && !typed_ahead_.empty()) {
      std::string line = std::move(typed_ahead_.front());
      typed_ahead_.pop_front();
      return line;
    }
    if (!awaits_person() && (!prompt_.has_screen() || now_->phase == Phase::counting)) {
      table_.wait(now_->revision, std::chrono::minutes(1));
      return std::nullopt;
    }
    prompt_.forget_wakes();  // those of changes that are on the screen already
    if (table_.snapshot() != now_) return std::nullopt;
    Input input = read_by_the_clock();
    if (input.kind == Input::Kind::ended) {
      if (prompt_.is_interactive()) print("\n");
      throw InputEnded();
    }
    if (input.kind == Input::Kind::woken) return std::nullopt;
    if (awaits_person() || (lower(input.text) == "quit" && typed_ahead_.empty())) return input.text;
    typed_ahead_.push_back(std::move(input.text));
    return std::nullopt;
  }

  // The prompt has the running clock too, since that stays in sight when the screen scrolls.
  Input read_by_the_clock() {
    const std::optional<GameClock>& clock = now_->record.clock;
    if (!clock || !clock->is_running() || !prompt_.has_screen())
      return prompt_.read(prompt_text(), completions());
    const auto face = [&] { return clock_face(clock->left(clock->seat())); };
    std::string shown = face();
    const std::size_t room = std::max<std::size_t>(shown.size(), 6) + 1;
    return prompt_.read(padded(shown, room) + prompt_text(), completions(), [&](bool has_scrolled) {
      const std::string last = std::exchange(shown, face());
      if (last != shown && !has_scrolled) display_.tick(holder_, chooser_);
      return padded(shown, room) + prompt_text();
    });
  }

  std::string prompt_text() const {
    const std::string& name = session().rules().seat_name(session().actor().seat);
    if (now_->phase == Phase::roll) return cat(name, ", press Enter to roll> ");
    return awaits_person() ? name + "> " : cat('(', name, " is playing) ");
  }

  std::vector<std::string> completions() const {
    std::vector<std::string> all;
    if (chooser_ && chooser_->has_begun()) all = chooser_->site_names();
    if (now_->phase == Phase::move && all.empty()) {
      const std::vector<std::string> typed = typed_names(session());
      all = typed;
      for (std::string& name : move_names()) {
        if (!std::ranges::binary_search(typed, name)) all.push_back(std::move(name));
      }
    }
    for (const Request& request : requests()) all.emplace_back(request.name);
    return all;
  }

  std::vector<std::string> move_names() const {
    std::vector<std::string> names;
    for (const auto& [name, move] : session().named_moves()) names.push_back(name);
    return names;
  }

  void answer(const std::string& line) {
    last_line_ = line;
    display_.forget_notice();
    const std::string word = lower(line.substr(0, line.find(' ')));
    const std::vector<std::string> names = move_names();
    const auto request = std::find_if(requests().begin(), requests().end(),
                                      [&](const Request& r) { return r.name == word; });
    try {
      if (request == requests().end() || std::count(names.begin(), names.end(), line) > 0) {
        act(line);
        return;
      }
      const std::string operand(trim(line.substr(word.size())));
      if (!operand.empty() && request->operand.empty()) {
        throw Error(Code::bad_argument, '`', word, "` takes nothing after it");
      }
      (this->*request->run)(operand);
    } catch (const Error& error) {
      if (error.code() == Code::plugin_fault) throw;
      display_.notice(cat("Refused: ", error.what()));
    }
  }

  void act(const std::string& line) {
    if (line.empty() && !prompt_.is_interactive()) return;
    if (now_->phase == Phase::roll) {
      if (!line.empty() && lower(line) != "roll")
        throw Error(Code::illegal_move, "roll first, with Enter");
      table_.roll(now_->asker());
      return;
    }
    std::optional<Error> refusal;
    std::optional<Move> move;
    auto offer = chooser_->find(line);
    // In the middle of a move, a site must not be read as a whole move of that name.
    if (!offer && chooser_->has_begun() && chooser_->is_site(line))
      throw Error(Code::illegal_move, line, " is not on offer; `back` starts the move again");
    try {
      if (!offer || !chooser_->has_menu()) move = session().parse(line);
    } catch (const Error& error) {
      if (error.code() != Code::illegal_move) throw;
      refusal = error;
    }
    if (!move && !offer) offer = chooser_->take_all_but_last(line);
    if (!move && offer) move = chooser_->take(*offer);
    if (move) {
      table_.submit(now_->asker(), name_of(*move));
    } else if (!offer && !line.empty()) {
      refuse(line, *refusal);
    }
  }

  void refuse(const std::string& line, const Error& refusal) {
    const bool had_begun = chooser_->has_begun();
    chooser_.reset();
    if (had_begun && lower(line) == "back") return;
    // The table has done these two already, so they are no offence.
    if (lower(line) == "pass" || lower(line) == "roll") throw refusal;
    if (session().variant().play.lose_on_illegal && is_meant_as_move(line, session()))
      table_.forfeit(seat(), "made an illegal move");
    std::vector<std::string> known;
    for (const Request& request : requests()) known.emplace_back(request.name);
    const bool is_word = line.size() > 3 && std::all_of(line.begin(), line.end(), is_letter);
    throw Error(refusal.code(), refusal.what(), is_word ? suggestion(line, known) : "");
  }

  std::string name_of(Move move) const {
    return session().rules().name_move(session().state(), move, session().rules().referee());
  }

  bool accepts_help(std::string_view kind, int helped) {
    if (!now_->earns_rewards(helped)) return true;
    const std::string price =
        cat("After ", kind, ", this game earns ", now_->player(helped).who.name(), " nothing.");
    if (!prompt_.is_interactive()) display_.notice(price);
    return prompt_.confirm(price + " Go on?", true);
  }

  void page(std::string_view text) {
    prompt_.page(text);
    display_.keep_page();
  }

  void list_moves(const std::string& /*operand*/) {
    if (now_->phase != Phase::move) throw Error(Code::illegal_move, "roll first, with Enter");
    page(wrap(join(typed_names(session()), " "), width()));
  }

  void history(const std::string& /*operand*/) {
    page(history_text(session(), now_->viewer(holder_), width()));
  }

  void position(const std::string& /*operand*/) {
    page(printable(session().rules().position(session().state(), now_->viewer(holder_))));
  }

  void flip(const std::string& /*operand*/) { display_.turn_board(); }

  void letters(const std::string& /*operand*/) { display_.switch_letters(); }

  void hint(const std::string& /*operand*/) {
    if (now_->phase == Phase::move && !accepts_help("a hint", seat())) return;
    display_.notice("Hint: " + typed_name(session(), session().parse(table_.hint(now_->asker()))));
  }

  void undo(const std::string& /*operand*/) {
    const int undoer = now_->undoer();
    if (undoer == no_seat) throw Error(Code::bad_argument, "there is no move to take back");
    if (!accepts_help("an undo", undoer)) return;
    table_.undo({undoer, now_->revision});
    display_.notice(now_->person_count() == 1
                        ? "Your last move is taken back."
                        : cat("The last move of ", seat_title(*now_, undoer), " is taken back."));
  }

  void save(const std::string& typed) {
    const std::string file = typed_path(typed).string();
    if (file.empty() && !now_->saved)
      throw Error(Code::io, "the data folder fails; try `save FILE`");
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

  void explain(const std::string& /*operand*/) { page(rules_text(session().variant())); }

  void leave(const std::string& bot) {
    const std::string who = bot.empty() ? std::string(default_bot) : bot;
    table_.hand_over(seat(), Who(who));
    display_.notice(cat(who, " plays on for ", session().rules().seat_name(seat()), '.'));
  }

  // One person's leaving need not end the game for the others.
  bool hands_over() {
    const bool others_play = session().rules().seat_count() > 2 && now_->person_count() > 1;
    const std::string question = cat("Let a bot play on for ", seat_title(*now_, seat()), '?');
    if (!others_play || !awaits_person() || !prompt_.confirm(question, false)) return false;
    leave("");
    return true;
  }

  void resign(const std::string& /*operand*/) {
    const Sides& sides = session().rules().sides();
    const std::string title = side_title(*now_, sides.of(seat()));
    if (!prompt_.confirm(sides.is_puzzle() ? "Give up?" : cat("Resign, and rank ", title, " last?"),
                         !prompt_.is_interactive()))
      return;
    table_.resign(seat());
    if (table_.snapshot()->has_resigned(seat()))
      display_.notice(title + " ranks last. A bot moves for that seat, and the others play on.");
  }

  void offer_draw(const std::string& /*operand*/) {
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

  void quit(const std::string& /*operand*/) {
    if (hands_over()) return;
    leaving_ = is_a_trial_ || !session().variant().play.score_on_quit;
    if (leaving_) return;
    if (prompt_.confirm("Quitting ends the game as it stands, and it earns nothing. Go on?",
                        !prompt_.is_interactive()))
      table_.quit();
  }

  void help(const std::string& /*operand*/) {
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

  std::size_t width() const {
    return (prompt_.has_screen() ? screen_size() : ScreenSize()).columns - 1;
  }

  Table& table_;
  Prompt& prompt_;
  const Library& library_;
  const std::string saved_note_;
  const bool watches_;
  const bool is_a_trial_;
  Table::Listener listener_;
  Display display_;
  SnapshotPtr now_;  // what the people see, and so what their requests are about
  std::optional<Chooser> chooser_;
  std::deque<std::string> typed_ahead_;
  std::string last_line_;
  int holder_ = no_seat;  // the person who has taken the keyboard
  bool leaving_ = false;
};

}  // namespace

Parting play_in_terminal(Table& table, Prompt& prompt, const TerminalSettings& settings) {
  return Terminal(table, prompt, settings).run();
}

}  // namespace parlor::host
