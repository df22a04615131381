// Moves as text: UCI for programs, SAN for people.
#pragma once

#include <string>
#include <string_view>

#include "model/referee.hpp"

namespace parlor::chess {

// `e2e4`, `e1g1`, `a9a10q`; an outcome is `N@c4` or `d7`.
std::string uci_name(const Variant& variant, Move move);

// `Nbd7`, `exd8=Q+`, `O-O`. Check is judged before a power-up fires, which keeps its secret.
std::string san_name(const Referee& referee, const Position& position, Move move);

// Reads either, or throws a Refusal that says why the move cannot be made.
Move read_move(const Referee& referee, const Position& position, std::string_view text);

}  // namespace parlor::chess
