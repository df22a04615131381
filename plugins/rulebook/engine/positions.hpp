// The engine for whatever is not in a hurry. It is compiled once, for the widest board.
#pragma once

#include <parlor/standings.hpp>
#include <vector>

#include "engine/state.hpp"

namespace rulebook {

Position position_of(const Start& start);
inline Position start_of(const Book& book) { return position_of(book.start); }

std::vector<Move> legal_moves(const Book& book, const Position& position);

// The legal moves by other rules that start and end as this one does.
std::vector<Action> rivals_of(const Book& book, const Position& position, Action action);

// For a position in the middle of a turn.
bool has_follow_up(const Book& book, Position position);

// Returns the effects that applied.
Mask play_move(const Book& book, Position& position, Move move);

// Tries the endings on a position that no move has led to.
void judge_anew(const Book& book, Position& position);

// With the ending filled in where it is only that the seat to move has no move.
Position concluded(const Book& book, Position position);

parlor::Standings standings_of(const Book& book, const Position& position);

}  // namespace rulebook
