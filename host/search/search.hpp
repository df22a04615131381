// The bot `search`: alpha-beta, one ply deeper each time until the budget ends.
#pragma once

#include <memory>

#include "search/sample.hpp"
#include "search/task.hpp"
#include "search/transpositions.hpp"

namespace parlor::host {

class AlphaBeta;

// Empty if the game has two seats and no secrets, and no chance unless that is allowed. Otherwise
// what it has instead.
enum class Chance { refused, allowed };
std::string obstacle_to_search(const Rules& rules, Chance chance = Chance::refused);

// Throws if there is one. `who` asked for it.
void require_searchable(const Rules& rules, std::string_view who, Chance chance = Chance::refused);

class Search {
 public:
  // Where the game has secrets, it searches several imagined games and takes the move that is best
  // on average. That is sound only while they decide little, so only levels use it.
  Search(Means means, const Sample& sample);
  Search(Search&&) noexcept;
  ~Search();

  // For one game of self-play. It remembers from move to move, grades the ends of a game for a
  // share of the board, and takes its budget as a mark after which it begins no deeper search.
  static Search for_training(Means means, const Sample& sample, const Rules& rules);

  Move choose(const Root& root, const Control& control);

 private:
  void prepare(const Budget& budget);

  Means means_;
  Sample sample_;
  bool is_training_ = false;
  int full_score_ = 0;  // unless it is 0, the ends are graded
  Transpositions table_;
  std::vector<std::unique_ptr<AlphaBeta>> trees_;  // one for each thread
};

}  // namespace parlor::host
