// A board as rows of characters: the start of a rule book, and the first word of a position.
#pragma once

#include <parlor/text.hpp>

#include "engine/state.hpp"

namespace rulebook {

struct DiagramCell {
  std::string_view text;  // "x", "xK", "K", ".", "#" or "-"
  int offset = 0;
};

struct DiagramRow {
  std::vector<DiagramCell> cells;
  int offset = 0;
};

struct DiagramFault : parlor::Refusal {
  DiagramFault(int at, const std::string& message) : Refusal(message), offset(at) {}

  int offset;
};

// A row ends with its line or at a '/'. A number stands for so many empty sites.
std::vector<DiagramRow> rows_of(std::string_view text);

// Sets the pieces and the walls, or throws a DiagramFault.
void read_diagram(const Book& book, std::string_view text, Start& start);

// What stands on a site, or ".".
std::string cell_text(const Book& book, const Position& position, int site);

// On one line.
std::string short_diagram(const Book& book, const Position& position);

// As a designer would draw it.
std::string drawn_diagram(const Book& book, const Position& position);

}  // namespace rulebook
