// A fixed number for each move, for programs that learn: a block for each rule, and then the moves
// that have none.
#pragma once

#include "engine/state.hpp"

namespace rulebook {

class Numbering {
 public:
  explicit Numbering(const Book& book) : sites_(book.board.size()) {
    const std::vector<Role>& roles = book.roles;
    bool may_stop = false;
    for (std::size_t number = 0; number < roles[0].moves.size(); ++number) {
      Block& block = blocks_.emplace_back(Block{.first = count_});
      for (const Role& role : roles) {
        const MoveRule& rule = role.moves[number];
        if (rule.pieces == 0) continue;
        block.travels = rule.travels();
        block.kinds |= rule.adds() ? rule.pieces : 1;
        may_stop |= rule.followers != 0 || rule.is_chain;
      }
      count_ += sites_ * (block.travels ? sites_ : std::popcount(block.kinds));
    }
    if (book.passing != Passing::never) pass_ = count_++;
    if (may_stop) stop_ = count_++;
    if (!book.swap_image.empty()) swap_ = count_++;
  }

  int count() const { return count_; }

  int of(Action action) const {
    if (!action.has_rule())
      return action.rule == Action::pass ? pass_ : action.rule == Action::stop ? stop_ : swap_;
    const Block& block = blocks_[action.rule];
    const int row =
        block.travels ? action.from : std::popcount(block.kinds & (bit(action.from) - 1));
    return block.first + (row * sites_) + action.to;
  }

 private:
  struct Block {
    int first = 0;
    bool travels = false;
    Mask kinds = 0;  // that it places
  };

  int sites_;
  int count_ = 0;
  std::vector<Block> blocks_;
  int pass_ = -1;
  int stop_ = -1;
  int swap_ = -1;
};

}  // namespace rulebook
