// The canvas on which the board gets its size, gaps, pieces and power-ups.
#include <algorithm>
#include <cstdlib>

#include "display/scenery.hpp"
#include "editing/editor.hpp"
#include "model/power_ups.hpp"
#include "options/regions.hpp"
#include "text/fen.hpp"

namespace parlor::chess {
namespace {

constexpr Colour gap_tint = 0x50505A;

// The options `board` and `power_ups`, taken apart.
class Draft {
 public:
  explicit Draft(const Value& options) {
    Flaws ignored;
    const Fen fen = split_fen(options["board"].text(), ignored);
    placement_ = fen.placement;
    for (const Fen::Field& field : fen.fields) fields_.emplace_back(field.text);
    if (fen.hands) hands_ = cat('[', fen.hands->text, ']');
    has_usual_rights_ = !options["castling"].present() && !options["shuffle"].present() &&
                        !options["hands"]["gating"].boolean();
    for (const Value& list : options["power_ups"].items()) {
      for (const Value& name : list.items()) {
        const auto at = parse_square(name.text());
        if (at && grid().contains(*at)) powers_[grid().square(*at)] = power_named(list.key());
      }
    }
  }

  const Grid& grid() const { return placement_.grid; }
  char cell(int square) const { return placement_.cells[square]; }
  bool is_turned(int square) const { return placement_.turned.has(square); }
  // `Power::none` is a mystery.
  std::optional<Power> power(int square) const { return powers_[square]; }

  void set(int square, char cell, std::optional<Power> power = {}, bool turned = false) {
    placement_.cells[square] = cell;
    placement_.promoted.remove(square);
    if (turned != is_turned(square)) placement_.turned.toggle(square);
    powers_[square] = power;
  }

  // Files come and go on the right. Ranks do in the middle, so that each army keeps its edge.
  void resize(Coordinates change) {
    const Draft old = *this;
    const int width = grid().width() + change.file;
    const int height = grid().height() + change.rank;
    if (std::min(width, height) < min_board_side || std::max(width, height) > max_board_side) {
      throw Refusal("a board has ", min_board_side, " to ", max_board_side, " files and ranks");
    }
    placement_.grid = Grid(width, height);
    placement_.turned = placement_.promoted = {};
    for (const int square : grid().squares()) set(square, empty_cell);
    const int middle = std::min(height, old.grid().height()) / 2;
    for (const int square : old.grid().squares()) {
      Coordinates at = old.grid().coordinates(square);
      if (change.rank < 0 && at.rank == middle) continue;
      if (at.rank >= middle) at.rank += change.rank;
      if (!grid().contains(at)) continue;
      set(grid().square(at), old.cell(square), old.power(square), old.is_turned(square));
      if (old.placement_.promoted.has(square)) placement_.promoted.add(grid().square(at));
    }
  }

  void write_board(Value& options) const {
    // A diagram reads best, but says only that White starts, with every right to castle.
    const std::string all = kept_rights("KQkq");
    const std::string rest = cat(lower(field(0, "w")) == "b" ? "b " : "w ",
                                 fields_.empty() ? all : kept_rights(field(1, "-")));
    std::string counters = cat(" - ", field(3, "0"), ' ', field(4, "1"));
    for (std::size_t more = 5; more < fields_.size(); ++more) counters += ' ' + fields_[more];
    const bool counts = counters != " - 0 1";
    if (!hands_.empty() || !has_usual_rights_) {
      options.set("board", cat(fen_field(placement_), hands_,
                               fields_.empty() ? "" : cat(' ', rest, counters)));
    } else if (rest != cat("w ", all) || counts || (!fields_.empty() && field(1, "-") == "-")) {
      options.set("board", cat(fen_field(placement_), ' ', rest, counts ? counters : ""));
    } else if (fen_field(placement_) == orthodox_board) {
      options.set("board", orthodox_board);
    } else {
      options.set("board", diagram(placement_));
    }
  }

  void write_power_ups(Value& options) const {
    Value record;
    for (int power = 0; power <= power_count; ++power) {
      Value names;
      for (int square = 0; square < grid().area(); ++square) {
        if (powers_[square] == static_cast<Power>(power)) names.push(grid().name(square));
      }
      record.set(power_types[power].name, names);
    }
    options.set("power_ups", unless_empty(record));
  }

 private:
  // One of the fields that follow the placement in a FEN.
  std::string field(std::size_t index, const char* if_absent) const {
    return index < fields_.size() ? fields_[index] : if_absent;
  }

  // A draft may make no game yet, so this asks only for a rook far enough from the king.
  bool can_castle(char right) const {
    const auto* const cells = placement_.cells.data();
    if (!has_usual_rights_) return right != '-';
    const auto king_square = static_cast<int>(
        std::find(cells, cells + grid().area(), is_upper(right) ? 'K' : 'k') - cells);
    if (king_square == grid().area()) return false;
    for (int file = 0; file < grid().width(); ++file) {
      const int files = file - grid().file(king_square);
      const bool named = lower(right) == 'a' + file || lower(right) == (files > 0 ? 'k' : 'q');
      if (named && std::abs(files) >= 3 &&
          cell(king_square + files) == (is_upper(right) ? 'R' : 'r')) {
        return true;
      }
    }
    return false;
  }

  std::string kept_rights(std::string rights) const {
    std::erase_if(rights, [&](char right) { return !can_castle(right); });
    return rights.empty() ? "-" : rights;
  }

  Placement placement_;
  std::string hands_;
  std::vector<std::string> fields_;
  bool has_usual_rights_ = true;  // they belong to a king and its rooks alone
  std::array<std::optional<Power>, max_squares> powers_{};
};

// A tool, and what it leaves on a square.
struct Brush {
  Tool tool;
  char cell = empty_cell;
  std::optional<Power> power{};
  bool turned = false;
};

Style style_in(const Value& options) {
  return chosen(options["style"], {"chess", "shogi", "xiangqi"}, Style::chess);
}

std::vector<Brush> brushes(const PieceSet& pieces, Style style) {
  std::vector<Brush> all;
  for (const Side side : {white, black}) {
    for (const Kind kind : pieces.kinds()) {
      const Piece piece = piece_of(side, kind);
      // A tool has no letter to fall back on where no font has the glyph.
      const std::string face = style == Style::chess ? pieces[kind].figure(side)
                                                     : pieces.spelling(piece_of(white, kind));
      all.push_back({{.id = cat(lower(side_name(side)), '-', pieces[kind].key()),
                      .label = capitalised(pieces.full_name(piece)),
                      .seat = side,
                      .glyph = face},
                     pieces.letter(piece),
                     std::nullopt,
                     pieces[kind].turned});
    }
  }
  all.push_back({{.id = "gap", .label = "Gap", .glyph = "■"}, gap_cell});
  all.push_back({{.id = "empty", .label = "Empty", .glyph = "□"}});
  for (int power = 0; power <= power_count; ++power) {
    const PowerType& type = power_types[power];
    all.push_back({{.id = type.name, .label = type.title, .glyph = type.glyph},
                   empty_cell,
                   static_cast<Power>(power)});
  }
  return all;
}

struct Resizer {
  const char* id;
  Coordinates change;
};

constexpr std::array<Resizer, 4> resizers{
    {{"wider", {1, 0}}, {"narrower", {-1, 0}}, {"taller", {0, 1}}, {"shorter", {0, -1}}}};

void add_piece(Value& options, const PieceSet& pieces) {
  for (char letter = 'a'; letter <= 'z'; ++letter) {
    if (pieces.kind(letter) != no_kind) continue;
    Value all = options["pieces"];
    all.set(cat(letter), Value::map());
    options.set("pieces", all);
    return;
  }
  throw Refusal("every letter is taken; remove a piece first");
}

}  // namespace

Canvas board_canvas(const Value& options, const PieceSet& pieces) {
  Canvas canvas{.id = "board",
                .title = "Board",
                .help =
                    "Paint pieces, gaps and power-ups. Each side needs one king, unless its "
                    "royalty says otherwise.",
                .seats = seats()};
  for (const Brush& brush : brushes(pieces, style_in(options))) canvas.tools.push_back(brush.tool);
  for (const Resizer& resizer : resizers) {
    canvas.tools.push_back({resizer.id, capitalised(resizer.id), Tool::Kind::button});
  }
  canvas.tools.push_back({"new-piece", "New piece", Tool::Kind::button});

  const Draft draft(options);
  View& view = canvas.view;
  const Style style = style_in(options);
  add_board(view, draft.grid(), style);
  for (Site& site : view.sites) {
    const int square = draft.grid().parse(site.name);
    const char cell = draft.cell(square);
    if (const auto power = draft.power(square)) site.mark = power_mark(*power);
    // Unlike in a game, a gap needs a site: one must be able to paint over it.
    if (cell == gap_cell) {
      site.tint = gap_tint;
      view.tokens.push_back(
          {.site = site.name, .look = Look::block, .letter = "*", .label = "gap"});
    } else if (const Piece piece = pieces.piece(cell, draft.is_turned(square)); piece != no_piece) {
      view.tokens.push_back(piece_token(pieces, piece, site.name, style));
    } else if (cell != empty_cell) {
      site.alert = true;
      site.mark = {cat(cell), cat(cell), "undefined piece"};
    }
  }
  return canvas;
}

void paint_board(Value& options, const PieceSet& pieces, const Stroke& stroke) {
  if (stroke.tool == "new-piece") return add_piece(options, pieces);
  Draft draft(options);
  for (const Resizer& resizer : resizers) {
    if (stroke.tool != resizer.id) continue;
    draft.resize(resizer.change);
    draft.write_board(options);
    draft.write_power_ups(options);
    return;
  }
  for (const Brush& brush : brushes(pieces, style_in(options))) {
    if (stroke.tool != brush.tool.id) continue;
    const int square = draft.grid().parse(stroke.site);
    const bool new_cell =
        draft.cell(square) != brush.cell || draft.is_turned(square) != brush.turned;
    const bool new_power = draft.power(square) != brush.power;
    draft.set(square, brush.cell, brush.power, brush.turned);
    if (new_cell) draft.write_board(options);
    if (new_power) draft.write_power_ups(options);
    return;
  }
  throw Refusal("there is no tool ", stroke.tool);
}

void clear_board_of(Value& options, const PieceType& type) {
  Draft draft(options);
  for (const int square : draft.grid().squares()) {
    if (lower(draft.cell(square)) != type.letter || (type.turned && !draft.is_turned(square)))
      continue;
    draft.set(square, empty_cell);
    draft.write_board(options);
  }
}

}  // namespace parlor::chess
