// Reads the board, and the words for its sides and directions.
#pragma once

#include "options/reader.hpp"

namespace rulebook {

// Sets the reader's boards. They stay empty if the options give none.
void read_board(Reader& reader);

// Whether the board takes its size and its gaps from the diagram of the start.
bool is_drawn(const Value& options);

// The sites that "c3" or "a1-c3" names, gaps included; or nothing if it names none.
std::optional<Sites> named_sites(const Board& board, std::string_view text);

const Names& side_names();

// The step that leads away from a side.
Place inward(const Board& board, int side);

// The sites whose rank is in a range, where rank 1 is the nearest to the side.
Sites ranks_from(const Board& board, Place inward, Range ranks);

// For the reader's seat. The board's own where the value is absent.
Headings read_headings(Reader& reader, const Value& value);

// One direction of each line along which any of these leads.
Headings axes_of(const Board& board, const Headings& headings);

}  // namespace rulebook
