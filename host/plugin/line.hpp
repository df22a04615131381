// One line of play. It holds the history that a state does not, for the rules that need it.
#pragma once

#include "parlor/detail/key_line.hpp"
#include "plugin/rules.hpp"

namespace parlor::host {

class LineOfPlay {
 public:
  explicit LineOfPlay(const Rules& rules) : rules_(&rules) {}

  // Makes a move, and lets the rules judge the new state by those before it.
  void play(State& state, Move move) {
    rules_->play(state, move);
    enter(state);
  }

  // The same for a state that no move has led to.
  void enter(State& state) {
    if (rules_->has_adjudication()) enter(state, rules_->key(state));
  }

  // For a search, which knows the key.
  void enter(State& state, std::uint64_t key, std::size_t root = SIZE_MAX) {
    if (rules_->has_adjudication()) rules_->adjudicate(state, add(key, root));
  }

  // Adds a state that the caller has the rules judge. What has occurred at or after `root`, a
  // length of this line, could be repeated at will, and so counts as having been.
  Repetition add(std::uint64_t key, std::size_t root) {
    Repetition repetition{keys_.push(key)};
    if (repetition.count > 0) {
      const int cycle = keys_.plies_since_last();
      if (keys_.size() - cycle >= root) {
        repetition = {repetition.count + countless, cycle};
      } else if (rules_->adjudicates_by_plies()) {
        repetition = keys_.newest();
      }
    }
    repetition.history = keys_.history();
    return repetition;
  }

  parlor_history history() const { return keys_.history(); }

  // Adds a state of the past, which has been judged already.
  void remember(const State& state) {
    if (rules_->has_adjudication()) keys_.push(rules_->key(state));
  }

  bool has(std::uint64_t key) const { return keys_.last_length_with(key) != 0; }

  // It stays 0 in a game that needs no history.
  std::size_t length() const { return keys_.size(); }
  void shrink_to(std::size_t length) { keys_.shrink_to(length); }

  // More repetitions than any rule asks for.
  static constexpr int countless = 100;

 private:
  const Rules* rules_;
  detail::KeyLine keys_;
};

}  // namespace parlor::host
