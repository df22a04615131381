// Draws a view as a coloured board, as large as fits. It knows no game.
#pragma once

#include <string>
#include <vector>

#include "terminal/drawing/emphasis.hpp"
#include "terminal/drawing/tokens.hpp"

namespace parlor::host {

// Lines of one width. A board too large for `room` is drawn as small as can be.
std::vector<std::string> draw_board(const View& view, const TokenPainter& painter,
                                    const Emphasis& emphasis, ScreenSize room);

}  // namespace parlor::host
