// Moves as text: UCI for programs, SAN for people.
#pragma once

#include <string>
#include <string_view>

#include "model/referee.hpp"

namespace parlor::chess {

// `e2e4`, `e1g1`, `a9a10q`, `P@e4`, `b7b8+`, `e2e4,e4d5`; an outcome is `N@c4` or `d7`.
std::string uci_name(const Variant& variant, Side side, Move move);

// `Nbd7`, `exd8=Q+`, `O-O`. Check is judged before a power-up fires, which keeps its secret.
std::string san_name(const Referee& referee, const Position& position, Move move);

// Reads either, or throws a Refusal that says why the move cannot be made.
Move read_move(const Referee& referee, const Position& position, std::string_view text);

// Whether a move is told by the square of its rook, since that of its king could mean another.
bool castles_onto_rook(const Variant& variant, Side side, Move move);

// `+` or `-` for a piece that turns over, or else nothing.
std::string_view turning_mark(const Variant& variant, Move move);
// Where pieces turn over, a + never means check.
bool has_faces(const Variant& variant);

}  // namespace parlor::chess
