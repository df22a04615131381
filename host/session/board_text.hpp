// The plain text board: the game's own if it has one, and otherwise drawn from its view.
#pragma once

#include <string>

#include "session/session.hpp"

namespace parlor::host {

std::string board_text(const Session& session, const Viewer& viewer);
std::string board_text(const View& view, std::string_view symbols);

// The ASCII that stands for a token. `symbols` has one for each seat.
std::string token_text(const Token& token, std::string_view symbols);

// Whether it is a figure, a wedge or a tile: a piece of some kind, as a side starts with them.
bool is_piece(const Token& token);

bool is_face_down(const Token& token);

// Whether a token only keeps a place in a hand for a kind that is not held now.
bool is_empty_place(const Token& token);

}  // namespace parlor::host
