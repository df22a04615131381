#include "terminal/drawing/tokens.hpp"

#include <algorithm>

#include "base/encoding.hpp"
#include "os/console.hpp"
#include "session/board_text.hpp"

namespace parlor::host {
namespace {

constexpr Colour ivory = 0xFFFDF5;
constexpr Colour slate = 0x8A8F98;

// Text on a colour of its own, with as much of an edge as there is room for.
Spans chip(std::string text, Colour colour, int room) {
  const int spare = use_unicode() ? room - static_cast<int>(display_width(text)) : 0;
  Spans spans{{std::move(text), {.ink = ink_on(colour), .paper = colour, .bold = true}}};
  if (spare >= 1) spans.push_back({"▌", {.ink = colour}});
  if (spare >= 2) spans.insert(spans.begin(), {"▐", {.ink = colour}});
  return spans;
}

// U+FE0E keeps a terminal from making an emoji of the one figure that has one.
std::string as_text(std::string_view glyph) { return cat(glyph, glyph == "♟" ? "\uFE0E" : ""); }

}  // namespace

Colour TokenPainter::colour_of(int seat) const {
  return seat == no_seat || seats.at(seat).colour == 0 ? slate : seats[seat].colour;
}

Spans TokenPainter::alone(const Token& token, int room) const {
  const std::string text = token_text(token, symbols);
  const Pen pen{.ink = token.seat == no_seat ? 0 : colour_of(token.seat), .bold = true};
  switch (token.look) {
    case Look::die:
      return chip(text, ivory, room);
    case Look::pawn:
      return chip(text, colour_of(token.seat), room);
    case Look::pile:
      return {{text, {.bold = true}}};
    case Look::block:
      return {
          {std::string(glyph_or(token.glyph.empty() ? "╳" : token.glyph, text)), {.ink = slate}}};
    case Look::figure:
      return {{as_text(glyph_or(token.glyph, text)), pen}};
    case Look::disc:
      break;
  }
  const bool marked =
      token.seat != no_seat && symbols.at(token.seat) != seats.at(token.seat).symbol;
  if (marked || !token.letter.empty()) return chip(text, colour_of(token.seat), room);
  return {{std::string(glyph_or("●", text)), pen}};
}

Spans TokenPainter::on_site(const std::vector<const Token*>& tokens, int room) const {
  if (tokens.size() == 1) return alone(*tokens.front(), room);
  const int seat = tokens.front()->seat;
  const std::string count = cat(glyph_or("×", "*"), tokens.size());
  const auto is_alike = [&](const Token* t) { return t->seat == seat && t->look == Look::pawn; };
  if (seat != no_seat && std::all_of(tokens.begin(), tokens.end(), is_alike)) {
    return chip(room > 2 ? symbols.at(seat) + count : count, colour_of(seat), room);
  }
  Spans all;
  for (const Token* token : tokens) {
    all.push_back(alone(*token, 0).front());
    if (token->look == Look::pawn && token->seat != no_seat)
      all.back().text = symbols.at(token->seat);
  }
  return width_of(all) <= room ? all : chip(count, slate, room);
}

std::string TokenPainter::aside(const Token& token) const {
  if (!use_colour()) return token_text(token, symbols);
  constexpr int room = 8;
  Spans spans = alone(token, room);
  if (spans.size() == 1 && spans.front().pen.paper == 0) spans.front().pen = {};
  return paint(spans);
}

std::string TokenPainter::badge(int seat) const {
  const Colour colour = colour_of(seat);
  if (!use_colour()) return cat(symbols.at(seat));
  return paint(cat(' ', symbols.at(seat), ' '),
               {.ink = ink_on(colour), .paper = colour, .bold = true});
}

}  // namespace parlor::host
