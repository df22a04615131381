#include "terminal/review/browser.hpp"

#include "base/layout.hpp"
#include "base/text.hpp"
#include "os/interruption.hpp"
#include "review/job.hpp"
#include "review/telling.hpp"
#include "terminal/move_text.hpp"
#include "terminal/replay.hpp"
#include "terminal/review/graph.hpp"
#include "terminal/review/report.hpp"
#include "terminal/screen.hpp"
#include "terminal/terminal.hpp"

namespace parlor::host {
namespace {

class ReviewBrowser {
 public:
  ReviewBrowser(const Record& record, const Review& review, Prompt& prompt,
                const TrialSettings& trials)
      : record_(record), game_(record.session), review_(review), prompt_(prompt), trials_(trials) {}

  void run() {
    make_room();
    for (;;) {
      step_ ? show_step() : show_overview();
      notice_.clear();
      const std::string key = lower(
          prompt_.read_line(step_ ? cat("move ", round_of(game_, *step_), "> ") : "review> "));
      if (key == "q" || key == "quit") return;
      obey(key);
    }
  }

 private:
  static std::size_t width() { return screen_size().columns - 1; }

  const ReviewedMove* judged(std::size_t step) const {
    const auto found = std::ranges::find(review_.moves, step, &ReviewedMove::step);
    return found == review_.moves.end() ? nullptr : &*found;
  }

  // Of a game that keeps its secrets, only one seat is reviewed.
  int seat_at(std::size_t step) const {
    return seats_.size() == 1 ? seats_.front() : game_.steps()[step].actor.seat;
  }

  // The worst move of that round, or else its first step.
  std::size_t step_in_round(int round) const {
    const std::vector<int> rounds = rounds_of(game_);
    const std::size_t first = std::ranges::lower_bound(rounds, round) - rounds.begin();
    std::pair worst{Lapse::none, std::min(first, rounds.size() - 1)};
    for (const ReviewedMove& move : review_.moves) {
      if (rounds[move.step] == round && move.lapse > worst.first) worst = {move.lapse, move.step};
    }
    return worst.second;
  }

  void obey(const std::string& key) {
    const std::size_t count = game_.steps().size();
    const std::size_t next = step_ ? *step_ + 1 : 0;
    const std::optional<int> number = parse_integer(key);
    shows_played_ = key == "p" && !shows_played_;
    if (key.empty()) {
      const auto lapse = std::ranges::find_if(review_.moves, [&](const ReviewedMove& move) {
        return move.step >= next && move.lapse != Lapse::none;
      });
      step_ = lapse == review_.moves.end() ? std::nullopt : std::optional(lapse->step);
    } else if (key == "o" || count == 0) {
      step_.reset();
    } else if (number) {
      step_ = step_in_round(*number);
    } else if (key == "n" || key == "b") {
      step_ = std::clamp<std::size_t>(key == "n" ? next + 1 : step_.value_or(count), 1, count) - 1;
    } else if (key == "t") {
      play_on(step_.value_or(0));
    } else if (key == "r") {
      retry_all();
    } else if (key != "p") {
      notice_ = cat(quote(key), " is none of the keys below.");
    }
  }

  void add_footer(std::vector<std::string>& lines, std::string_view words,
                  std::string_view keys) const {
    const auto add = [&](std::string_view text, std::string_view style) {
      const std::string wrapped = text.empty() ? "" : wrap(printable(text), width());
      for (const std::string_view line : lines_of(wrapped)) lines.push_back(styled(line, style));
    };
    add(words, "1");
    add(notice_, "1;33");
    add(keys, "2");
  }

  void show_overview() const {
    std::vector<std::string> footer;
    add_footer(footer, "",
               "Enter: next mistake; n, or a number: a move; r: retry; t: play on; q: quit");
    ScreenSize room = screen_size();
    room.rows -= static_cast<int>(footer.size()) + 1;
    std::vector<std::string> lines = overview_lines(record_, review_, room);
    lines.insert(lines.end(), footer.begin(), footer.end());
    show_screen(lines);
  }

  void show_board(const Snapshot& snapshot, const std::vector<std::string>& footer) const {
    std::vector<std::string> lines =
        screen_lines({snapshot, no_seat}, static_cast<int>(footer.size()) + 1);
    lines.insert(lines.end(), footer.begin(), footer.end());
    show_screen(lines);
  }

  void show_step() const {
    const ReviewedMove* const move = judged(*step_);
    const bool is_lapse = move != nullptr && move->lapse != Lapse::none;
    const bool shows_better = is_lapse && !shows_played_;
    std::string words;
    if (is_lapse) {
      words = cat(numbered_comment(game_, *move), " The board shows ",
                  shows_better ? "the better move; p shows the played one." : "the played move.");
    } else if (move != nullptr) {
      words =
          cat(round_of(game_, *step_), ". ", shown_name(game_, *step_, game_.steps()[*step_].move),
              " leaves ", game_.rules().seat_name(move->seat), ' ',
              chances_text(move->appraisal.played), '.');
    }
    std::vector<std::string> footer;
    if (review_.curves.size() == 1)
      footer =
          graph_lines(game_, review_, review_.curves[0], static_cast<int>(width()), 2, *step_ + 1);
    add_footer(footer, words,
               "Enter: next mistake; n, b: step; t: play on from here; o: overview; q: quit");
    show_board(shows_better ? after_better_move(record_, *move)
                            : snapshot_at(record_, *step_ + 1, seat_at(*step_)),
               footer);
  }

  void play_on(std::size_t step) try {
    Table table({branch_of(record_, step, seat_at(step))},
                {.data_folder = trials_.library.folders().data, .pause = trials_.pause});
    play_in_terminal(table, prompt_, {.library = trials_.library, .is_a_trial = true});
    make_room();
  } catch (const Error& error) {
    if (error.code() != Code::secret) throw;
    notice_ = cat("Refused: ", error.what());
  }

  // A person's own mistakes, or else all.
  void retry_all() {
    const auto is_persons = [&](int seat) {
      return seat < std::ssize(record_.players) && record_.players[seat].who.is_person();
    };
    const bool has_people = std::ranges::any_of(seats_, is_persons);
    int count = 0;
    int mended = 0;
    for (const ReviewedMove& move : review_.moves) {
      if (move.lapse == Lapse::none || (has_people && !is_persons(move.seat))) continue;
      const std::optional<bool> is_mended = retry_one(move);
      if (!is_mended) break;
      ++count;
      mended += *is_mended ? 1 : 0;
    }
    step_.reset();
    notice_ = count == 0 ? "No mistake was tried again."
                         : cat("You found a better move at ", mended, " of ", count, '.');
  }

  // Nothing if people leave.
  std::optional<bool> retry_one(const ReviewedMove& mistake) {
    Snapshot board = snapshot_at(record_, mistake.step, mistake.seat);
    Session& before = board.record.session;
    const std::string task = cat(round_of(game_, mistake.step), ". ",
                                 shown_name(game_, mistake.step, game_.steps()[mistake.step].move),
                                 " was played here. Find a better move for ",
                                 game_.rules().seat_name(mistake.seat), '.');
    for (notice_.clear();;) {
      std::vector<std::string> footer;
      add_footer(footer, task, "Type a move, or quit. Enter alone shows the best.");
      show_board(board, footer);
      const std::string line = prompt_.read_line("retry> ", typed_names(before));
      if (lower(line) == "quit") return std::nullopt;
      try {
        const Move move = line.empty() ? mistake.appraisal.better.at(0) : before.parse(line);
        const Retrial tried = retry(game_, review_, mistake, move);
        notice_ = tried.words;
        if (!tried.is_good) continue;
        before = with_other_move(game_, mistake.step, move);
        add_footer(footer = {}, "", "");
        show_board(board, footer);
        if (lower(prompt_.read_line("Press Enter to go on ")) == "quit") return std::nullopt;
        return !line.empty();
      } catch (const Error& error) {
        if (error.code() != Code::illegal_move) throw;
        notice_ = cat("Refused: ", error.what());
      }
    }
  }

  const Record& record_;
  const Session& game_;
  const Review& review_;
  Prompt& prompt_;
  const TrialSettings& trials_;
  std::vector<int> seats_ = seats_to_review(record_);
  std::optional<std::size_t> step_;  // none for the overview
  bool shows_played_ = false;
  std::string notice_;
};

void await_end_or_key(ReviewJob& job, Prompt& prompt) {
  const Interruption interruption(Interruption::Signals::only_ctrl_c);
  const Ticker progress = [&](bool /*has_scrolled*/) {
    if (interruption.has_come()) prompt.wake();
    return cat("Reviewing: ", padded(cat(job.percent(), '%'), 4), " Enter stops it here. ");
  };
  while (!job.has_ended() && !interruption.has_come()) {
    const Input input = prompt.read(progress(false), {}, progress);
    if (input.kind == Input::Kind::ended) throw InputEnded();
    if (input.kind == Input::Kind::line) return;
  }
}

}  // namespace

void browse_review(const Record& record, const ReviewPlan& plan, Prompt& prompt,
                   const TrialSettings& trials) {
  ReviewJob job(record, plan, [&prompt] { prompt.wake(); });
  await_end_or_key(job, prompt);
  job.stop();
  ReviewBrowser(record, job.result(), prompt, trials).run();
}

}  // namespace parlor::host
