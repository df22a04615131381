#include "terminal/drawing/tokens.hpp"

#include <algorithm>
#include <array>

#include "base/encoding.hpp"
#include "os/console.hpp"
#include "session/board_text.hpp"

namespace parlor::host {
namespace {

constexpr Colour ivory = 0xFFFDF5;
constexpr Colour slate = 0x8A8F98;

// Text on a colour of its own, with as much of an edge as there is room for.
Spans chip(Span text, int room) {
  const int spare = use_unicode() ? room - static_cast<int>(display_width(text.text)) : 0;
  const Pen edge{.ink = text.pen.paper};
  Spans spans{std::move(text)};
  if (spare >= 1) spans.push_back({"▌", edge});
  if (spare >= 2) spans.insert(spans.begin(), {"▐", edge});
  return spans;
}

Spans chip(std::string text, Colour colour, int room) {
  return chip({std::move(text), {.ink = ink_on(colour), .paper = colour, .bold = true}}, room);
}

// A terminal cannot turn a glyph.
std::string_view arrow_for(int facing) {
  constexpr std::array<std::string_view, 4> arrows{"▴", "▸", "▾", "◂"};
  const std::size_t quarter = (facing + 45) / 90 % arrows.size();
  return glyph_or(arrows.at(quarter), std::string_view("^>v<").substr(quarter, 1));
}

// U+FE0E keeps a terminal from making an emoji of the one figure that has one.
std::string as_text(std::string_view glyph) { return cat(glyph, glyph == "♟" ? "\uFE0E" : ""); }

}  // namespace

Colour TokenPainter::colour_of(int seat) const {
  return seat == no_seat || seats.at(seat).colour == 0 ? slate : seats[seat].colour;
}

std::string TokenPainter::glyph_of(const Token& token) const {
  const std::string text = token_text(token, symbols);
  const bool is_shown = display_width(token.glyph) < 2 || (has_wide_glyphs() && !spells_out);
  return is_shown ? as_text(glyph_or(token.glyph, text)) : text;
}

// An arrow is too small to tell two armies apart at a glance, so a dark seat's wedges are dark.
Span TokenPainter::face(const Token& token) const {
  if (token.look == Look::card) return card_face(token);
  constexpr Colour boxwood = 0xFBEBC4;
  constexpr Colour rosewood = 0x46301E;
  const bool is_dark = token.look == Look::wedge && brightness(colour_of(token.seat)) < 0.4;
  const Colour body = is_dark ? rosewood : boxwood;
  const Colour ink = token.ink == 0 ? ink_on(body) : blend(token.ink, 0xFFFFFF, is_dark ? 0.45 : 0);
  return {padded(glyph_of(token), use_colour() ? 2 : 0), {.ink = ink, .paper = body, .bold = true}};
}

Span TokenPainter::card_face(const Token& token) const {
  constexpr Colour back = 0x2B4C9B;
  if (is_face_down(token)) {
    const std::string count = token.count > 1 ? cat(token.count) : "";
    return {cat(glyph_or("▒", "#"), count), {.ink = ivory, .paper = back}};
  }
  return {std::string(glyph_or(token.glyph, token.letter)),
          {.ink = token.ink != 0 ? token.ink : ink_on(ivory), .paper = ivory, .bold = true}};
}

Spans TokenPainter::wooden(const Token& token, int room) const {
  Span text = face(token);
  if (token.look == Look::wedge && room > 2) text.text.insert(0, arrow_for(token.facing));
  return chip(std::move(text), room);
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
      return {{token.glyph.empty() ? std::string(glyph_or("╳", text)) : glyph_of(token),
               {.ink = token.ink != 0 ? token.ink : slate}}};
    case Look::figure:
      return {{glyph_of(token), pen}};
    case Look::wedge:
    case Look::tile:
      return wooden(token, room);
    case Look::card:
      return chip(card_face(token), room);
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

std::string TokenPainter::held(const Token& token) const {
  if (token.look == Look::card) return paint(Spans{card_face(token)});
  if (!is_piece(token)) return aside(token);
  const std::string count = token.count > 1 ? cat(glyph_or("×", "*"), token.count) : "";
  if (token.look != Look::figure) return paint(Spans{face(token)}) + count;
  // A figure's colour may be that of the terminal's paper.
  constexpr Colour tray = 0xA88A66;
  const Pen pen{.ink = colour_of(token.seat), .paper = tray, .bold = true};
  return (use_colour() ? paint(cat(' ', glyph_of(token), ' '), pen) : glyph_of(token)) + count;
}

std::string TokenPainter::badge(int seat) const {
  const Colour colour = colour_of(seat);
  if (!use_colour()) return cat(symbols.at(seat));
  return paint(cat(' ', symbols.at(seat), ' '),
               {.ink = ink_on(colour), .paper = colour, .bold = true});
}

}  // namespace parlor::host
