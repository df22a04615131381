// Which moves, effects and endings of a rule book come to bear in play.
#pragma once

#include <span>

#include "engine/state.hpp"

namespace rulebook {

std::vector<parlor::Clause> clauses_of(const Book& book);

void mark_applied(const Book& book, Position before, Move move, const Position& after,
                  std::span<std::uint8_t> applied);

}  // namespace rulebook
