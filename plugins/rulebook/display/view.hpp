// What there is to see, and how each move is made by pointing.
#pragma once

#include <parlor/view.hpp>

#include "engine/state.hpp"

namespace rulebook {

// The sites and what stands on them. It needs only the book's equipment.
void draw_board(const Book& book, const Position& position, parlor::View& view);

void draw_game(const Book& book, const Position& position, parlor::View& view);

parlor::Token token_of(const Book& book, int seat, int kind);

}  // namespace rulebook
