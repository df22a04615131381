// One game in the terminal. sitting.cpp leads from screen to screen, lines.cpp reads what is typed,
// and requests.cpp answers the words that are no moves.
#pragma once

#include <deque>
#include <span>

#include "terminal/display.hpp"
#include "terminal/terminal.hpp"

namespace parlor::host {

class Sitting {
 public:
  Sitting(Table& table, Prompt& prompt, const TerminalSettings& settings);
  Sitting(const Sitting&) = delete;
  Sitting& operator=(const Sitting&) = delete;
  ~Sitting();

  Parting run();

 private:
  struct Request {
    std::string_view name;
    std::string_view operand;
    std::string_view help;
    void (Sitting::*run)(const std::string& operand);
  };

  const Session& session() const { return now_->session(); }
  bool awaits_person() const { return now_->phase == Phase::move || now_->phase == Phase::roll; }
  int seat() const { return now_->person(); }

  void refresh();
  std::optional<bool> plays_again();
  void review();
  bool is_mended(const Error& fault);
  void forget_holder();
  void change_hands();

  std::optional<std::string> next_line();
  Input read_by_the_clock();
  std::string prompt_text() const;
  std::vector<std::string> completions() const;
  std::vector<std::string> move_names() const;
  void answer(const std::string& line);
  void act(const std::string& line);
  void refuse(const std::string& line, const Error& refusal);
  std::string name_of(Move move) const;

  static std::span<const Request> requests();
  bool accepts_help(std::string_view kind, int helped);
  void page(std::string_view text);
  void list_moves(const std::string& operand);
  void history(const std::string& operand);
  void position(const std::string& operand);
  void flip(const std::string& operand);
  void letters(const std::string& operand);
  void hint(const std::string& operand);
  void undo(const std::string& operand);
  void save(const std::string& typed);
  void explain(const std::string& operand);
  void leave(const std::string& bot);
  bool hands_over();
  void resign(const std::string& operand);
  void offer_draw(const std::string& operand);
  void quit(const std::string& operand);
  void help(const std::string& operand);
  std::size_t width() const;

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

}  // namespace parlor::host
