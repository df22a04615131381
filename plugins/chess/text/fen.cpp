// Reads and writes the six fields of FEN, and checks that they make a position.
#include "text/fen.hpp"

#include <algorithm>
#include <cstdlib>

#include "model/power_ups.hpp"
#include "model/reach.hpp"
#include "text/castling_field.hpp"
#include "text/power_fields.hpp"

namespace parlor::chess {
namespace {

// The fields after the placement.
enum FieldIndex : std::size_t { to_move, castling, en_passant, clock, number, orthodox_fields };

void place_pieces(const Variant& variant, const Placement& placement, Position& position,
                  Flaws& flaws) {
  std::array<int, 2> kings{};
  std::string undefined;
  for (const int square : variant.grid.squares()) {
    const char cell = placement.cells[square];
    const Piece piece = variant.pieces.piece(cell);
    const auto flaw = [&](const auto&... parts) {
      flaws.push_back({placement.offsets[square], cat(parts...)});
    };
    const std::string name = variant.grid.name(square);
    if (cell == gap_cell && !variant.gaps.has(square)) flaw("this variant has no gap on ", name);
    if (!is_letter(cell)) continue;

    if (piece == no_piece) {
      if (undefined.find(lower(cell)) != std::string::npos) continue;
      undefined += lower(cell);
      flaw("'", cell, "' on ", name, " is no piece; there are ", variant.pieces.letters(),
           ", and `pieces` can define more");
    } else if (variant.gaps.has(square)) {
      flaw("the ", variant.pieces.full_name(piece), " on ", name, " stands on a gap");
    } else if (!variant.may_stand(piece, square)) {
      flaw("the ", variant.pieces.full_name(piece), " on ", name,
           " stands on its last rank, where it would have promoted");
    } else if (kind_of(piece) == king && ++kings[side_of(piece)] == 2) {
      flaw(side_name(side_of(piece)), " has a second king on ", name, "; each side has one");
    }
    position.board[square] = piece;
  }
  for (const Side side : {white, black}) {
    if (kings[side] > 0) continue;
    flaws.push_back({0, cat(side_name(side), " has no king; each side has one")});
  }
}

Side read_side(const Fen::Field& field, Flaws& flaws) {
  const std::string text = lower(field.text);
  if (text != "w" && text != "b") flaws.push_back({field.offset, "the side to move is w or b"});
  return text == "b" ? black : white;
}

// The square must be one that a pawn has just stepped over.
int read_en_passant(const Variant& variant, const Position& position, const Fen::Field& field,
                    Flaws& flaws) {
  if (field.text == "-") return no_square;
  const Grid& grid = variant.grid;
  const auto at = parse_square(field.text);
  if (!at || !grid.contains(*at)) {
    flaws.push_back({field.offset, "the en passant field is a square of the board, or -"});
    return no_square;
  }
  const Side mover = !position.status.side;
  const int square = grid.square(*at);
  const auto from = grid.step(square, {0, -forward(mover)});
  const auto to = grid.step(square, {0, forward(mover)});
  if (from && to && variant.double_steps[mover].has(*from) && variant.is_free(position, square) &&
      variant.is_free(position, *from) && position.board[*to] == piece_of(mover, pawn)) {
    return square;
  }
  flaws.push_back(
      {field.offset, cat("no ", lower(side_name(mover)), " pawn can just have stepped over ",
                         grid.name(square), ", so there is no en passant")});
  return no_square;
}

int read_count(const Fen::Field& field, const char* what, int most, Flaws& flaws) {
  const int count = parse_integer(field.text).value_or(-1);
  if (count >= 0 && count <= most) return count;
  flaws.push_back({field.offset, cat(what, " is a number up to ", most)});
  return 0;
}

// The operand of an EPD operation, which follows the four fields or a `;` outside quotes.
std::optional<Fen::Field> epd_operand(const Fen& fen, std::size_t first, std::string_view opcode) {
  bool in_quotes = false;
  for (std::size_t i = first; i + 1 < fen.fields.size(); ++i) {
    const std::string_view text = fen.fields[i].text;
    const bool opens = i == first || fen.fields[i - 1].text.ends_with(';');
    if (!in_quotes && ((opens && text == opcode) || text.ends_with(cat(';', opcode)))) {
      Fen::Field operand = fen.fields[i + 1];
      operand.text = operand.text.substr(0, operand.text.find(';'));
      return operand;
    }
    in_quotes ^= std::ranges::count(text, '"') % 2 == 1;
  }
  return std::nullopt;
}

// EPD has four fields, and then operations that end in `;`, such as `bm Nf3;`. Two of them stand
// for the counters of a FEN.
void read_epd_operations(Fen& fen) {
  const auto has_semicolon = [](const Fen::Field& field) {
    return field.text.find(';') != std::string_view::npos;
  };
  if (fen.fields.size() <= clock || std::ranges::none_of(fen.fields, has_semicolon)) return;
  std::size_t kept = clock;
  while (kept < orthodox_fields && kept < fen.fields.size() && parse_integer(fen.fields[kept].text))
    ++kept;
  const auto quiet_plies = epd_operand(fen, kept, "hmvc");
  const auto move_number = epd_operand(fen, kept, "fmvn");
  fen.fields.resize(kept);
  if (kept <= clock) fen.fields.push_back(quiet_plies.value_or(Fen::Field{"0", 0}));
  if (kept <= number) fen.fields.push_back(move_number.value_or(Fen::Field{"1", 0}));
}

// `home` is the first position of the variant, unless this is it.
Position read_position(const Variant& variant, const Fen& fen, const Position* home, Flaws& flaws) {
  Position position;
  place_pieces(variant, fen.placement, position, flaws);
  if (!flaws.empty()) return position;

  const auto& fields = fen.fields;
  const auto has = [&](FieldIndex index) { return fields.size() > index; };
  Status& status = position.status;
  if (fields.empty()) position.castlers = possible_castlers(variant, position, home);
  if (has(to_move)) status.side = read_side(fields[to_move], flaws);
  if (has(castling)) {
    position.castlers = read_castling(variant, position, home, fields[castling], flaws);
  }
  if (has(en_passant)) {
    status.en_passant = read_en_passant(variant, position, fields[en_passant], flaws);
  }
  if (has(clock)) {
    status.quiet_plies = read_count(fields[clock], "the half-move clock", 9999, flaws);
  }
  // Many programs write 0 for the first move.
  if (has(number)) {
    status.move_number = std::max(1, read_count(fields[number], "the move number", 999'999, flaws));
  }

  const int idle_king = position.king_square(!status.side);
  if (const int from = attacker(variant, position, idle_king, status.side); from != no_square) {
    flaws.push_back({fen.placement.offsets[idle_king],
                     cat(side_name(!status.side), " is in check from ", variant.grid.name(from),
                         ", but it is ", side_name(status.side), "'s move")});
  }
  return position;
}

}  // namespace

Fen split_fen(std::string_view text, Flaws& flaws) {
  const std::string_view body = trim(text);
  Fen fen{.is_diagram = body.find('\n') != std::string_view::npos &&
                        body.find('/') == std::string_view::npos};
  std::string_view rows = body;
  if (!fen.is_diagram && !body.empty()) {
    for (const std::string_view word : words(body)) {
      fen.fields.push_back({word, static_cast<int>(word.data() - text.data())});
    }
    rows = fen.fields.front().text;
    fen.fields.erase(fen.fields.begin());
  }
  fen.placement = read_placement(text, rows, fen.is_diagram ? '\n' : '/', flaws);
  return fen;
}

Position read_first_position(const Variant& variant, const Fen& fen, Flaws& flaws) {
  Position position = read_position(variant, fen, nullptr, flaws);
  if (fen.fields.size() > orthodox_fields) {
    flaws.push_back({fen.fields[orthodox_fields].offset,
                     "a FEN has six fields; power-ups go under `power_ups`"});
  }
  return position;
}

Position parse_fen(const Variant& variant, std::string_view text, std::uint64_t seed) {
  Flaws flaws;
  const auto refuse_flaws = [&] {
    if (!flaws.empty()) throw Refusal(flaws.front().message);
  };
  Fen fen = split_fen(text, flaws);
  refuse_flaws();
  read_epd_operations(fen);
  const Grid& grid = fen.placement.grid;
  if (grid.width() != variant.grid.width() || grid.height() != variant.grid.height()) {
    throw Refusal("the position is ", grid.width(), "x", grid.height(), ", but the board is ",
                  variant.grid.width(), "x", variant.grid.height());
  }
  Position position = read_position(variant, fen, &variant.start, flaws);
  refuse_flaws();
  if (fen.fields.size() <= orthodox_fields) {
    deal(variant, position, seed);
  } else if (variant.has_power_ups) {
    read_power_fields(variant, std::span(fen.fields).subspan(orthodox_fields), seed, position);
  } else {
    throw Refusal("a FEN has six fields, and this variant has no power-ups that need more");
  }
  return position;
}

std::string write_fen(const Variant& variant, const Position& position, bool reveal) {
  Placement placement{.grid = variant.grid};
  placement.cells.fill(gap_cell);
  for (const int square : variant.squares) {
    const Piece piece = position.board[square];
    placement.cells[square] = piece == no_piece ? empty_cell : variant.pieces.letter(piece);
  }
  const Status& status = position.status;
  std::string text = cat(
      fen_field(placement), status.side == white ? " w " : " b ", write_castling(variant, position),
      ' ', status.en_passant == no_square ? "-" : variant.grid.name(status.en_passant), ' ',
      status.quiet_plies, ' ', status.move_number);
  if (variant.has_power_ups) text += cat(' ', write_power_fields(variant, position, reveal));
  return text;
}

}  // namespace parlor::chess
