// The legal moves: what the rules offer, by priority, less what they forbid.
#pragma once

#include <parlor/text.hpp>

#include "engine/actions.hpp"

namespace rulebook {

// Those among some rules whose guards let them apply now.
template <int W>
[[gnu::always_inline]] inline Mask active(const Book& book, const State<W>& state, Mask rules) {
  for (Mask rest = rules; rest != 0; rest &= rest - 1) {
    const MoveRule& rule = rule_of(book, state, std::countr_zero(rest));
    if (!rule.is_plain && !allows(book, state, rule.guard)) rules &= ~bit(std::countr_zero(rest));
  }
  return rules;
}

// The rules of one priority that may come now.
template <int W>
[[gnu::always_inline]] inline Mask candidates(const Book& book, const State<W>& state,
                                              Priority priority) {
  if (state.after == no_rule) return book.roles[state.seat].openers[static_cast<int>(priority)];
  Mask rules = rule_of(book, state, state.after).followers;
  for (Mask rest = rules; rest != 0; rest &= rest - 1) {
    if (rule_of(book, state, std::countr_zero(rest)).priority != priority)
      rules &= ~bit(std::countr_zero(rest));
  }
  return rules;
}

// Whether the position after a move is as its rule's `must` and `never` ask.
template <int W>
[[gnu::noinline]] bool has_fit_result(const Book& book, State<W> state, Action action) {
  const MoveRule& rule = rule_of(book, state, action.rule);
  act(book, state, action);
  return holds(book, state, state.seat, rule.must) &&
         (rule.never.empty() || !holds(book, state, state.seat, rule.never));
}

// The hops of the longest chain that begins with this one.
template <int W>
int chain_length(const Book& book, State<W> state, Action hop, int& budget) {
  if (--budget < 0) {
    throw parlor::Refusal("to find the longest chain here takes more than the limit of ",
                          book.most_chains, " hops");
  }
  shift_pieces(book, state, hop);
  state.after = static_cast<std::int8_t>(hop.rule);
  int longest = 0;
  if (!rule_of(book, state, hop.rule).is_chain) return 1;
  targets_of(book, state, hop.rule, hop.to).for_each([&](int to) {
    longest = std::max(longest, chain_length(book, state, {hop.rule, hop.to, to}, budget));
  });
  return 1 + longest;
}

// Lists the moves of some rules, or only finds out whether there are any.
template <int W>
class Lister {
 public:
  Lister(const Book& book, const State<W>& state, parlor::MoveList* moves)
      : book_(book), state_(state), moves_(moves) {}

  // Returns the rules that gave a move: without a list, only the first.
  [[gnu::noinline]] Mask list() {
    for (const Priority priority : {Priority::forced, Priority::usual, Priority::last_resort}) {
      rules_ = active(book_, state_, candidates(book_, state_, priority));
      if (priority == Priority::forced && rules_ != 0 && moves_ != nullptr) measure_chains();
      for (Mask rest = rules_; rest != 0 && !is_done(); rest &= rest - 1)
        list_rule(std::countr_zero(rest));
      if (found_ != 0) break;
    }
    return found_;
  }

 private:
  bool is_done() const { return moves_ == nullptr && found_ != 0; }

  [[gnu::always_inline]] void list_rule(int number) {
    const MoveRule& rule = rule_of(book_, state_, number);
    const Bits<W> ends = landings(book_, state_, rule);
    if (rule.travels()) {
      if (ends.any()) list_travels(number, ends);
      return;
    }
    // A removal names no piece.
    for (Mask kinds = rule.adds() ? placeable(book_, state_, rule) : 1; kinds != 0;
         kinds &= kinds - 1)
      offer(rule, number, std::countr_zero(kinds), ends);
  }

  [[gnu::noinline]] void list_travels(int number, const Bits<W>& ends) {
    const MoveRule& rule = rule_of(book_, state_, number);
    const Bits<W> over = crossable(book_, state_, rule);
    Bits<W> pieces = travellers(book_, state_, number);
    if (pieces.count() > 2) pieces &= promising_starts(book_.board, rule, over, ends);
    while (pieces.any() && !is_done()) {
      const int from = pieces.first();
      pieces.remove(from);
      offer(rule, number, from, targets_of(book_, state_, number, from, over, ends));
    }
  }

  [[gnu::always_inline]] void offer(const MoveRule& rule, int number, int from, Bits<W> targets) {
    if (targets.empty()) return;
    if ((rule.twins & rules_) != 0 || !rule.must.empty() || !rule.never.empty() ||
        state_.banned_count != 0 || longest_ > 1) {
      targets = sifted(number, from, targets);
      if (targets.empty()) return;
    }
    if (moves_ == nullptr) {
      found_ |= bit(number);
    } else if (!is_measuring_) {
      found_ |= bit(number);
      moves_->add_series(targets, Action{number, from}.move());
    } else if (rule.takes_longest) {
      measure(number, from, targets);
    }
  }

  [[gnu::noinline]] Bits<W> sifted(int number, int from, Bits<W> targets) {
    const MoveRule& rule = rule_of(book_, state_, number);
    for (Mask twins = rule.twins & rules_; twins != 0; twins &= twins - 1)
      targets -= targets_of(book_, state_, std::countr_zero(twins), from);
    if (state_.banned_count != 0) targets -= state_.bans_of(number, from);
    Bits<W> doubtful = rule.must.empty() && rule.never.empty() ? Bits<W>() : targets;
    if (rule.is_safe_beside_empty) {
      const Board& board = book_.board;
      doubtful -= beside(board, resized<W>(board.all) - state_.occupied, board.adjacent);
    }
    doubtful.for_each([&](int to) {
      if (!has_fit_result(book_, state_, {number, from, to})) targets.remove(to);
    });
    if (is_measuring_ || longest_ <= 1 || !rule.takes_longest) return targets;
    Bits<W>(targets).for_each([&](int to) {
      if (chain_length(book_, state_, {number, from, to}, budget_) < longest_) targets.remove(to);
    });
    return targets;
  }

  [[gnu::noinline]] void measure_chains() {
    is_measuring_ = true;
    budget_ = book_.most_chains;
    for (Mask rest = rules_; rest != 0; rest &= rest - 1) {
      const MoveRule& rule = rule_of(book_, state_, std::countr_zero(rest));
      if (rule.takes_longest) list_travels(std::countr_zero(rest), landings(book_, state_, rule));
    }
    is_measuring_ = false;
    budget_ = book_.most_chains;
  }

  [[gnu::noinline]] void measure(int number, int from, const Bits<W>& targets) {
    targets.for_each([&](int to) {
      longest_ = std::max(longest_, chain_length(book_, state_, {number, from, to}, budget_));
    });
  }

  const Book& book_;
  const State<W>& state_;
  parlor::MoveList* moves_;
  Mask rules_ = 0;  // those of the priority at hand that are active
  Mask found_ = 0;
  int longest_ = 0;  // of the chains that must be the longest
  int budget_ = 0;
  bool is_measuring_ = false;
};

template <int W>
bool can_act(const Book& book, const State<W>& state) {
  return Lister<W>(book, state, nullptr).list() != 0;
}

}  // namespace rulebook
