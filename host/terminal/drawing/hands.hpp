// The pieces that seats hold, on their sides of the board.
#pragma once

#include <string>
#include <vector>

#include "terminal/drawing/tokens.hpp"

namespace parlor::host {

// A seat's panel beside a board, whose tokens have ids.
bool is_hand(const View& view, const Panel& panel);

struct HandLines {
  std::vector<std::string> above;
  std::vector<std::string> below;
};

// The first seat's hand lies below the board, unless that is turned, and so do all cards. An empty
// hand keeps its line, so that the board stays in its place.
HandLines draw_hands(const View& view, const TokenPainter& painter, bool is_turned,
                     std::size_t width);

}  // namespace parlor::host
