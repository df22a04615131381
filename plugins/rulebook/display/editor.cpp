#include "display/editor.hpp"

#include "display/view.hpp"
#include "engine/positions.hpp"
#include "options/geometry.hpp"
#include "options/read_book.hpp"
#include "options/setup.hpp"
#include "text/diagram.hpp"

namespace rulebook {

using namespace parlor;

namespace {

// The equipment and the start, however the rules may be.
struct Table {
  explicit Table(const Value& options) {
    Faults faults;
    Reader reader(options, faults);
    is_sound = read_equipment(reader);
    if (!is_sound) return;
    read_start(reader);
    has_sound_start = !faults.any();
    book = std::move(reader.book);
    whole = std::move(reader.whole);
    position = start_of(book);
  }

  bool is_sound = false;
  bool has_sound_start = false;
  Book book;
  Board whole;
  Position position;
};

std::string brush_id(const Book& book, int seat, int kind) {
  return book.pieces.size() == 1 ? book.seats[seat].name
                                 : cat(book.seats[seat].name, '.', book.pieces[kind].name);
}

// The key of `board` that gives its size, or none.
std::string size_key(const Value& options) {
  for (const char* key : {"square", "rectangle", "rhombus", "hexagon"}) {
    if (options["board"][key].present()) return key;
  }
  return {};
}

Value names_of(const Board& board, const Sites& sites) {
  Value list = Value::list();
  for (const int site : sites) list.push(board.names[site]);
  return list;
}

// A diagram stays one. Anything else becomes the sites of each piece, which suit any size.
Value start_value(const Value& options, const Book& book, const Position& position) {
  if (options["start"].kind() == Value::Kind::text) return drawn_diagram(book, position);
  Value start = Value::map();
  for (int seat = 0; seat < book.seat_count; ++seat) {
    for (int kind = 0; kind < std::ssize(book.pieces); ++kind) {
      const Sites sites = position.owned[seat] & position.pieces_of_kinds(bit(kind));
      const std::string& owner = book.seats[seat].name;
      const std::string& piece = book.pieces[kind].name;
      if (sites.empty()) continue;
      kind == first_piece(book, seat)
          ? start.set(owner, names_of(book.board, sites))
          : start.set(piece, Value(start[piece]).set(owner, names_of(book.board, sites)));
    }
  }
  if (position.walls.any()) start.set("wall", names_of(book.board, position.walls));
  return start.items().empty() ? Value() : start;
}

Value with_board(Value options, std::string_view key, Value value) {
  return options.set("board", Value(options["board"]).set(key, std::move(value)));
}

// Changes a side, or the parameter that gives it.
Value resized_side(Value& options, const Value& side, int by) {
  const Value& parameter = options["parameters"][trim(side.text())];
  if (side.kind() == Value::Kind::integer) return side.integer() + by;
  if (!parameter.present()) throw Refusal("this board's size is a sum; change it under board");
  const bool is_plain = parameter.kind() == Value::Kind::integer;
  Value changed = is_plain ? Value(parameter.integer() + by)
                           : Value(parameter).set("value", parameter["value"].integer() + by);
  options.set("parameters",
              Value(options["parameters"]).set(trim(side.text()), std::move(changed)));
  return side;
}

Value resize(Value options, const Table& before, int by) {
  const std::string key = size_key(options);
  const Value size = options["board"][key];
  Value sides = Value::list();
  for (const Value* side : each_of(size)) {
    const bool is_repeated =
        !sides.items().empty() && side->kind() == Value::Kind::text && *side == sides.items()[0];
    sides.push(is_repeated ? *side : resized_side(options, *side, by));
  }
  options = with_board(std::move(options), key, key == "rectangle" ? sides : sides.items()[0]);
  const Table plain(with_board(Value(options).set("start", {}), "gaps", {}));
  if (!plain.is_sound) throw Refusal("the board cannot be made ", by > 0 ? "larger" : "smaller");

  // Holes and pieces keep their names, as far as the new board has them.
  const Board& old = before.book.board;
  Sites gaps;
  Position position;
  for (const int site : old.gaps | before.position.occupied) {
    const auto same = plain.whole.find(old.names[site]);
    if (same && old.gaps.has(site)) gaps.add(*same);
    if (same && !old.gaps.has(site))
      position.put(Sites::of(*same), before.position.owner_of(site), before.position.kind_of(site));
  }
  if (gaps.count() != old.gaps.count())
    options =
        with_board(std::move(options), "gaps", gaps.any() ? names_of(plain.whole, gaps) : Value());
  Book book = plain.book;
  book.board.all -= book.board.gaps = gaps;
  const bool is_still_fit =
      options["start"].kind() != Value::Kind::text && Table(options).has_sound_start;
  return is_still_fit ? options : options.set("start", start_value(options, book, position));
}

}  // namespace

std::vector<Canvas> canvases_of(const Value& options) {
  Table table(options);
  if (!table.is_sound) return {};
  Book& book = table.book;
  Canvas canvas{.id = "board",
                .title = "Board",
                .help = "Paint the starting pieces, the walls and the gaps.",
                .seats = book.seats};
  for (int seat = 0; seat < book.seat_count; ++seat) {
    for (int kind = 0; kind < std::ssize(book.pieces); ++kind) {
      if (!has(book.roles[seat].pieces, kind)) continue;
      const Token token = token_of(book, seat, kind);
      const std::string& owner = book.seats[seat].name;
      canvas.tools.push_back({.id = brush_id(book, seat, kind),
                              .label = capitalised(owner == book.pieces[kind].name
                                                       ? owner
                                                       : cat(owner, ' ', book.pieces[kind].name)),
                              .seat = seat,
                              .glyph = !token.glyph.empty()    ? token.glyph
                                       : !token.letter.empty() ? token.letter
                                                               : "●"});
    }
  }
  canvas.tools.insert(canvas.tools.end(), {{.id = "wall", .label = "Wall", .glyph = "■"},
                                           {.id = "gap", .label = "Gap", .glyph = "×"},
                                           {.id = "erase", .label = "Erase"}});
  if (!size_key(options).empty()) {
    canvas.tools.insert(canvas.tools.end(),
                        {{.id = "smaller", .label = "Smaller", .kind = Tool::Kind::button},
                         {.id = "larger", .label = "Larger", .kind = Tool::Kind::button}});
  }
  const Board board = std::exchange(book.board, table.whole);
  draw_board(book, table.position, canvas.view);
  for (const int gap : board.gaps) canvas.view.site(board.names[gap]).mark = {"×", "-", "gap"};
  return {canvas};
}

Value painted(Value options, const Stroke& stroke) {
  Table table(options);
  // To paint over a start that could not be read would lose it.
  if (!table.has_sound_start) throw Refusal("mend the board, the pieces and the start first");
  if ((stroke.tool == "smaller" || stroke.tool == "larger") && !size_key(options).empty())
    return resize(std::move(options), table, stroke.tool == "larger" ? 1 : -1);
  Board& board = table.book.board;
  const auto site = board.find(stroke.site);
  if (!site) throw Refusal(stroke.site.substr(0, 40), " is no site of this board");
  const Sites here = Sites::of(*site);
  const Position before = table.position;
  const Sites gaps = stroke.tool == "gap" ? board.gaps ^ here : board.gaps - here;
  bool is_known = stroke.tool == "gap" || stroke.tool == "erase";
  table.position.clear(here);
  const auto paint = [&](const std::string& tool, int seat, int kind) {
    if (stroke.tool != tool) return;
    is_known = true;
    // The same brush takes away what it has put.
    if (!before.occupied.has(*site) || before.owner_of(*site) != seat ||
        before.kind_of(*site) != kind)
      table.position.put(here, seat, kind);
  };
  paint("wall", nobody, wall);
  for (int seat = 0; seat < table.book.seat_count; ++seat) {
    for (int kind = 0; kind < std::ssize(table.book.pieces); ++kind) {
      if (has(table.book.roles[seat].pieces, kind))
        paint(brush_id(table.book, seat, kind), seat, kind);
    }
  }
  if (!is_known) throw Refusal("there is no tool ", stroke.tool.substr(0, 40));
  if (gaps == table.whole.all) throw Refusal("a board needs a site");
  if (gaps != board.gaps && !is_drawn(options))
    options = with_board(std::move(options), "gaps", gaps.any() ? names_of(board, gaps) : Value());
  board.all = table.whole.all - (board.gaps = gaps);
  if (options["start"].kind() != Value::Kind::text) {
    const Position now = Table(options).position;
    if (now.owned == table.position.owned && now.kinds == table.position.kinds &&
        now.walls == table.position.walls)
      return options;
  }
  return options.set("start", start_value(options, table.book, table.position));
}

}  // namespace rulebook
