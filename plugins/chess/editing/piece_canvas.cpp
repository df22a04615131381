// The canvas on which a piece, in the middle of an empty board, is given its moves.
#include <algorithm>
#include <cstdlib>
#include <numeric>

#include "display/describe.hpp"
#include "display/scenery.hpp"
#include "editing/editor.hpp"
#include "editing/spelling.hpp"

namespace parlor::chess {
namespace {

// Squares are named by their offset from the piece, since the canvas grows with its leaps.
std::string site_name(Coordinates offset) { return cat(offset.file, ',', offset.rank); }

Coordinates offset_named(std::string_view name) {
  const std::vector<std::string_view> parts = split(name, ',');
  const auto number = [&](std::string_view part) {
    const int value = parse_integer(part).value_or(max_board_side);
    if (parts.size() != 2 || value < -unlimited || value > unlimited) {
      throw Refusal("'", name, "' is not a square of this canvas");
    }
    return value;
  };
  const Coordinates offset{number(parts.front()), number(parts.back())};
  if (offset == Coordinates{}) throw Refusal("the piece itself stands there");
  return offset;
}

Mark mark_for(const Ability& can) {
  if (can.only_first) return {"◇", "f", "moves here as its first move"};
  if (can.manner == Manner::hop) return {"◠", "h", "hops here"};
  if (can.moves != can.captures) {
    return can.moves ? Mark{"◇", "m", "only moves here"} : Mark{"✕", "c", "only captures here"};
  }
  if (!can.moves) return {};
  if (can.manner == Manner::lame) return {"◐", "n", "leaps here unless it is blocked"};
  return can.leaps ? Mark{"●", "x", "leaps here"} : Mark{"○", "o", "slides here"};
}

// Without every step that can end on that square.
Movement erased(const Movement& movement, Coordinates offset) {
  Movement rest;
  for (const Step& step : movement.steps()) {
    const Ability can = ability(Movement().add(step), offset);
    if (!can.moves && !can.captures) rest.add(step);
  }
  return rest;
}

// A click anywhere on a rank, a file or a diagonal means that line; elsewhere the shortest step
// that leads there.
Coordinates line_through(Coordinates offset) {
  const int times = std::gcd(offset.file, offset.rank);
  return {offset.file / times, offset.rank / times};
}

Movement painted(Movement movement, std::string_view tool, Coordinates offset) {
  if (tool == "leap") return movement.add({offset});
  if (tool == "erase") return erased(movement, offset);
  if (tool == "lame") return erased(movement, offset).add({.by = offset, .manner = Manner::lame});
  if (tool == "move" || tool == "capture") {
    return erased(movement, offset).add({offset, 1, tool == "move", tool == "capture"});
  }
  if (tool == "hop")
    return movement.add({.by = line_through(offset), .range = unlimited, .manner = Manner::hop});
  if (tool != "slide") throw Refusal("there is no tool ", tool);
  const Coordinates by = line_through(offset);
  return erased(movement, by).add({by, unlimited});
}

void remove_piece(Value& options, const std::string& key, const PieceSet& pieces) {
  Value all = options["pieces"];
  options.set("pieces", unless_empty(all.set(key, {})));
  // An orthodox piece just gets its own moves back.
  const Kind kind = pieces.kind(std::string_view(key));
  if (kind < first_custom) return;
  clear_board_of(options, pieces[kind]);
  if (options["promotions"].kind() != Value::Kind::list) return;
  Value promotions;
  for (const Value& item : options["promotions"].items()) {
    if (lower(item.text()) != lower(key)) promotions.push(item);
  }
  options.set("promotions", promotions);
}

}  // namespace

std::string piece_canvas_id(const Value& entry) { return cat("piece-", entry.key()); }

Canvas piece_canvas(const Value& entry, const PieceSet& pieces) {
  const Kind kind = pieces.kind(std::string_view(entry.key()));
  const PieceType& type = pieces[kind];
  Canvas canvas{
      .id = piece_canvas_id(entry),
      .title = capitalised(type.name),
      .help =
          "Click the squares that it leaps to, and the lines that it slides along. Forward is up.",
      .tools = {{.id = "leap", .label = "Leap", .glyph = "●"},
                {.id = "slide", .label = "Slide", .glyph = "○"},
                {.id = "move", .label = "Only move", .glyph = "◇"},
                {.id = "capture", .label = "Only capture", .glyph = "✕"},
                {.id = "lame", .label = "Lame leap", .glyph = "◐"},
                {.id = "hop", .label = "Hop", .glyph = "◠"},
                {.id = "erase", .label = "Erase", .glyph = "⌫"},
                {.id = "symmetry", .label = "Symmetry", .kind = Tool::Kind::toggle},
                {.id = "remove", .label = "Remove piece", .kind = Tool::Kind::button}},
      .seats = seats()};

  // There is always room for a longer leap than it has.
  const int radius = std::clamp(picture_radius(type.movement) + 1, 4, unlimited);
  View& view = canvas.view;
  add_board(view, Grid((2 * radius) + 1, (2 * radius) + 1));
  view.labels.clear();
  for (Site& site : view.sites) {
    const Coordinates offset{static_cast<int>(site.x) - radius, radius - static_cast<int>(site.y)};
    site.name = site_name(offset);
    site.mark = mark_for(ability(type.movement, offset));
  }
  view.tokens.push_back(piece_token(pieces, piece_of(white, kind), site_name({})));
  return canvas;
}

void paint_piece(Value& options, const Value& entry, const PieceSet& pieces, const Stroke& stroke) {
  if (stroke.tool == "remove") return remove_piece(options, entry.key(), pieces);
  const Coordinates offset = offset_named(stroke.site);
  const Movement& before = pieces[pieces.kind(std::string_view(entry.key()))].movement;
  Movement movement = before;
  for (const Coordinates way : stroke.is_on("symmetry") ? all_ways(offset) : std::vector{offset}) {
    movement = painted(movement, stroke.tool, way);
  }
  if (movement == before) return;
  Value all = options["pieces"];
  options.set("pieces", all.set(entry.key(), spelled(entry, movement)));
}

}  // namespace parlor::chess
