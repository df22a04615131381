// What a board shows of the last move, and of the one that is being made.
#pragma once

#include <map>
#include <string>
#include <vector>

#include "parlor/view.hpp"

namespace parlor::host {

enum class Highlight {
  changed,  // by the last move, in passing
  struck,   // cleared by it, or the place of something that went off
  moved,    // where it began and ended
  picked,   // a part of the move being made
};

struct Emphasis {
  std::map<std::string, Highlight, std::less<>> sites{};
  std::vector<std::string> targets{};  // the sites that can be picked now
  std::vector<Pick> picks{};           // those made so far

  // Highlights the sites of a move's events.
  void add(const Events& events);
};

// Puts the piece of the first pick on the site of the second, so that the rest of the move is
// picked on the board as it will be. Returns whether the view has changed.
bool carry_piece(View& view, const std::vector<Pick>& picks);

}  // namespace parlor::host
