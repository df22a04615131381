// Reads a line while the clock ticks, and plays it if it is a move.
#include <algorithm>

#include "base/layout.hpp"
#include "base/text.hpp"
#include "terminal/move_text.hpp"
#include "terminal/playing/sitting.hpp"
#include "terminal/typing.hpp"

namespace parlor::host {

// Nothing if the table changed first. Lines wait for a person's turn, but `quit` does not.
std::optional<std::string> Sitting::next_line() {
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
Input Sitting::read_by_the_clock() {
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

std::string Sitting::prompt_text() const {
  const std::string& name = session().rules().seat_name(session().actor().seat);
  if (now_->phase == Phase::roll) return cat(name, ", press Enter to roll> ");
  return awaits_person() ? name + "> " : cat('(', name, " is playing) ");
}

std::vector<std::string> Sitting::completions() const {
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

std::vector<std::string> Sitting::move_names() const {
  std::vector<std::string> names;
  for (const auto& [name, move] : session().named_moves()) names.push_back(name);
  return names;
}

void Sitting::answer(const std::string& line) {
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

void Sitting::act(const std::string& line) {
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

void Sitting::refuse(const std::string& line, const Error& refusal) {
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

std::string Sitting::name_of(Move move) const {
  return session().rules().name_move(session().state(), move, session().rules().referee());
}

}  // namespace parlor::host
