// Draws a view as a coloured board, as large as fits. It knows no game.
#pragma once

#include <map>
#include <string>
#include <vector>

#include "terminal/drawing/tokens.hpp"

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

  // Highlights the sites of a move's events.
  void add(const Events& events);
};

// Lines of one width. A board too large for `room` is drawn as small as can be.
std::vector<std::string> draw_board(const View& view, const TokenPainter& painter,
                                    const Emphasis& emphasis, ScreenSize room);

}  // namespace parlor::host
