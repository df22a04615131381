// Colours and characters, as far as this terminal has them.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "parlor/about.hpp"

namespace parlor::host {

// A colour of 0 is the terminal's own.
struct Pen {
  Colour ink = 0;
  Colour paper = 0;
  bool bold = false;

  friend bool operator==(const Pen&, const Pen&) = default;
};

// In 24 bits if COLORTERM offers them, and otherwise in the nearest of 256 colours.
std::string paint(std::string_view text, const Pen& pen);
std::string bold(std::string_view text);
std::string faint(std::string_view text);

// From 0 for black to 1 for white.
double brightness(Colour colour);
// `amount` of the way from one colour to the other.
Colour blend(Colour from, Colour to, double amount);
// Black or white, whichever can be read on that paper.
Colour ink_on(Colour paper);

// Unicode goes with colour, unless the locale names another encoding.
bool use_unicode();
// A terminal does not tell which fonts it has, but Linux's console is known to lack these.
bool has_wide_glyphs();
std::string_view glyph_or(std::string_view glyph, std::string_view ascii);

// The columns that text fills, without its escape sequences.
std::size_t visible_width(std::string_view text);
std::string padded(std::string_view text, std::size_t width);
// Plain text, cut short with an ellipsis if it is wider.
std::string clipped(std::string_view text, std::size_t width);
// Adds lines that break between the items, which may be painted.
void flow(std::vector<std::string>& lines, const std::vector<std::string>& items,
          std::string_view separator, std::size_t width);

struct ScreenSize {
  int columns = 80;
  int rows = 24;
};

// Of the terminal on stdout, or the default if there is none.
ScreenSize screen_size();

}  // namespace parlor::host
