// How tokens look in colour, on the board and beside it.
#pragma once

#include <string>
#include <vector>

#include "parlor/view.hpp"
#include "terminal/drawing/picture.hpp"

namespace parlor::host {

struct TokenPainter {
  std::vector<Seat> seats;
  std::string symbols;      // one for each seat
  bool spells_out = false;  // letters stand for wide glyphs

  // All that is on a site, in at most `room` columns if that can be done.
  Spans on_site(const std::vector<const Token*>& tokens, int room) const;
  // On the terminal's own paper, whose colour is not known.
  std::string aside(const Token& token) const;
  // In a hand, with its count.
  std::string held(const Token& token) const;
  // Its glyph, or its letter where that cannot be shown.
  std::string glyph_of(const Token& token) const;
  // What a wedge, a tile or a card bears, on its own colour.
  Span face(const Token& token) const;
  // The seat's symbol on its colour.
  std::string badge(int seat) const;

 private:
  Spans alone(const Token& token, int room) const;
  Span card_face(const Token& token) const;
  Spans wooden(const Token& token, int room) const;
  Colour colour_of(int seat) const;
};

}  // namespace parlor::host
