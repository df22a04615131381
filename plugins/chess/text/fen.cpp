// Reads and writes the six fields of FEN, and checks that they make a position.
#include "text/fen.hpp"

#include <algorithm>
#include <cstdlib>
#include "laws/stock.hpp"

#include "laws/royalty.hpp"
#include "model/power_ups.hpp"
#include "text/castling_field.hpp"
#include "text/en_passant_field.hpp"
#include "text/hand_field.hpp"
#include "text/power_fields.hpp"

namespace parlor::chess {
namespace {

// The fields after the placement.
enum FieldIndex : std::size_t { to_move, castling, en_passant, clock, number, orthodox_fields };

void place_pieces(const Variant& variant, const Placement& placement, Position& position,
                  Flaws& flaws) {
  const bool has_walls = variant.walling != Walling::none || variant.has_petrifiers;
  std::vector<std::string> undefined;
  for (const int square : variant.grid.squares()) {
    const char cell = placement.cells[square];
    const bool turned = placement.turned.has(square);
    const Piece piece = variant.pieces.piece(cell, turned);
    const auto flaw = [&](const auto&... parts) {
      flaws.push_back({placement.offsets[square], cat(parts...)});
    };
    const std::string name = variant.grid.name(square);
    if (cell == gap_cell && !variant.gaps.has(square)) {
      if (!has_walls) flaw("this variant has no gap on ", name);
      if (variant.walling == Walling::duck && position.walls.any()) flaw("there is only one duck");
      position.walls.add(square);
    }
    if (!is_letter(cell)) continue;

    if (const std::string key = cat(turned ? "+" : "", cell); piece == no_piece) {
      if (contains(undefined, lower(key))) continue;
      undefined.push_back(lower(key));
      flaw("'", key, "' on ", name, " is no piece; there are ", variant.pieces.letters(),
           ", and `pieces` can define more");
    } else if (variant.gaps.has(square)) {
      flaw("the ", variant.pieces.full_name(piece), " on ", name, " stands on a gap");
    } else if (!variant.may_stand(piece, square)) {
      flaw("the ", variant.pieces.full_name(piece), " on ", name,
           " stands on its last rank, where it would have promoted");
    } else if (variant[piece].is_sole_king && Walker(variant).count(position, piece) == 1) {
      flaw(side_name(side_of(piece)), " has a second ", variant.pieces[piece].name, " on ", name,
           "; each side has one");
    }
    position.board[square] = piece;
  }
  if (variant.hands.captures == Hands::Captures::demoted) position.promoted = placement.promoted;
}

void check_kings(const Variant& variant, const Position& position, Flaws& flaws) {
  for (const Kind kind : variant.pieces.kinds()) {
    for (const Side side : {white, black}) {
      const Piece piece = piece_of(side, kind);
      if (!variant[piece].is_sole_king || variant[piece].counts_as != piece) continue;
      const int standing = Walker(variant).count(position, piece);
      const int all = standing + position.hands[piece];
      const std::string& name = variant.pieces[kind].name;
      // One that has exploded is gone, or in the other side's hand.
      if (variant.captures_explode) continue;
      if (all == 0) {
        flaws.push_back({0, cat(side_name(side), " has no ", name, "; each side has one")});
      } else if (all > std::max(standing, 1)) {
        flaws.push_back(
            {0, cat(side_name(side), " has a second ", name, " in hand; each side has one")});
      }
    }
  }
}

// The side that has just moved cannot be in check, unless it has blown up the other king.
void check_idle_side(const Variant& variant, const Placement& placement, const Position& position,
                     Flaws& flaws) {
  const Walker eyes(variant);
  const Side idle = !position.status.side;
  if (variant.captures_explode && has_run_out(eyes, position, !idle)) return;
  const Squares kings = checked(eyes, position, idle, royals(eyes, position, idle));
  if (kings.empty()) return;
  const int from = checkers(eyes, position, kings.first(), idle, eyes.occupied(position)).first();
  flaws.push_back({placement.offsets[kings.first()],
                   cat(side_name(idle), " is in check from ", variant.grid.name(from),
                       ", but it is ", side_name(!idle), "'s move")});
}

Side read_side(const Fen::Field& field, Flaws& flaws) {
  const std::string text = lower(field.text);
  if (text != "w" && text != "b") flaws.push_back({field.offset, "the side to move is w or b"});
  return text == "b" ? black : white;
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

// Takes out the checks that each side has yet to give, `3+3`, or has given, `+0+0`.
void take_checks(const Variant& variant, Fen& fen, Position& position, Flaws& flaws) {
  const Ending* ending = variant.ending(Condition::checks);
  if (ending == nullptr) return;
  position.tallies.checks_left.fill(ending->number);
  const auto field = std::ranges::find_if(fen.fields, [](const Fen::Field& candidate) {
    return candidate.text.find('+') != std::string_view::npos && is_digit(candidate.text.back());
  });
  if (field == fen.fields.end()) return;
  const bool given = field->text.starts_with('+');
  const std::vector<std::string_view> counts = split(field->text.substr(given ? 1 : 0), '+');
  for (const Side side : {white, black}) {
    const int count = counts.size() == 2 ? parse_integer(counts[side]).value_or(-1) : -1;
    if (count < 0 || count > ending->number) {
      flaws.push_back({field->offset, cat("the checks that are left are written as in 1+",
                                          ending->number, ", each at most ", ending->number)});
      break;
    }
    position.tallies.checks_left[side] = given ? ending->number - count : count;
  }
  fen.fields.erase(field);
}

// Games without castling and en passant often leave those fields out, as in `w 0 1`.
void restore_short_fields(Fen& fen) {
  auto& fields = fen.fields;
  if (fields.size() < 3 || fields.size() > 4 || !parse_integer(fields[fields.size() - 2].text))
    return;
  fields.insert(fields.end() - 2, orthodox_fields - fields.size(), Fen::Field{"-", 0});
}

void read_counters(const Variant& variant, const Fen& fen, Position& position, Flaws& flaws) {
  const auto& fields = fen.fields;
  Status& status = position.status;
  if (fields.size() > en_passant) {
    if (variant.counts_down && parse_integer(fields[en_passant].text)) {
      position.tallies.count_limit =
          read_count(fields[en_passant], "the count's limit", 999, flaws);
    } else {
      read_en_passant(variant, fields[en_passant], position, flaws);
    }
  }
  if (fields.size() > clock) {
    status.quiet_plies = read_count(fields[clock], "the half-move clock", 9999, flaws);
    if (position.tallies.count_limit > 0) {
      position.tallies.counted = std::exchange(status.quiet_plies, 0);
    }
  }
  // Many programs write 0 for the first move.
  if (fields.size() > number) {
    status.move_number = std::max(1, read_count(fields[number], "the move number", 999'999, flaws));
  }
}

// `home` is the first position of the variant, unless this is it. Leaves the fields in their
// orthodox places.
Position read_position(const Variant& variant, Fen& fen, const Position* home, Flaws& flaws) {
  Position position;
  place_pieces(variant, fen.placement, position, flaws);
  if (fen.hands) read_hands(variant, *fen.hands, position, flaws);
  check_kings(variant, position, flaws);
  take_checks(variant, fen, position, flaws);
  if (!flaws.empty()) return position;

  if (!variant.is_orthodox) restore_short_fields(fen);
  const auto& fields = fen.fields;
  if (fields.empty()) grant_possible_rights(variant, home, position);
  if (fields.size() > to_move) position.status.side = read_side(fields[to_move], flaws);
  if (fields.size() > castling) read_rights(variant, home, fields[castling], position, flaws);
  read_counters(variant, fen, position, flaws);
  check_idle_side(variant, fen.placement, position, flaws);
  return position;
}

// Takes the hands off the end of the ranks: `[Nn]`, or as a rank too many.
std::string_view take_hands(std::string_view text, std::string_view rows, int ranks, Fen& fen) {
  std::size_t start = rows.ends_with(']') ? rows.rfind('[') : std::string_view::npos;
  const bool bracketed = start != std::string_view::npos;
  if (!bracketed && ranks > 0 && std::ranges::count(rows, '/') == ranks) start = rows.rfind('/');
  if (start == std::string_view::npos) return rows;
  const std::string_view hands = rows.substr(start + 1, rows.size() - start - (bracketed ? 2 : 1));
  fen.hands = {hands, static_cast<int>(hands.data() - text.data())};
  return trim(rows.substr(0, start));
}

}  // namespace

Fen split_fen(std::string_view text, Flaws& flaws, int ranks_before_hands) {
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
  rows = take_hands(text, rows, ranks_before_hands, fen);
  fen.placement = read_placement(text, rows, fen.is_diagram ? '\n' : '/', flaws);
  return fen;
}

Position read_first_position(const Variant& variant, Fen fen, Flaws& flaws) {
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
  Fen fen = split_fen(text, flaws, variant.hands.exist ? variant.grid.height() : 0);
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

std::string write_fen(const Variant& variant, const Position& position, bool reveal, bool x_fen) {
  Placement placement{.grid = variant.grid, .promoted = position.promoted};
  placement.cells.fill(gap_cell);
  for (const int square : variant.squares - position.walls) {
    const Piece piece = position.board[square];
    placement.cells[square] = piece == no_piece ? empty_cell : variant.pieces.letter(piece);
    if (variant.pieces[piece].turned) placement.turned.add(square);
  }
  const Status& status = position.status;
  const Tallies& tallies = position.tallies;
  const bool counting = tallies.count_limit > 0;
  std::string text = cat(
      fen_field(placement), write_hands(variant, position), status.side == white ? " w " : " b ",
      write_rights(variant, position, variant.castling.chess960 && !x_fen), ' ',
      counting ? cat(tallies.count_limit) : write_en_passant(variant, position), ' ');
  if (variant.ending(Condition::checks) != nullptr) {
    text += cat(int{tallies.checks_left[white]}, '+', int{tallies.checks_left[black]}, ' ');
  }
  text += cat(counting ? tallies.counted : status.quiet_plies, ' ', status.move_number);
  if (variant.has_power_ups) text += cat(' ', write_power_fields(variant, position, reveal));
  return text;
}

}  // namespace parlor::chess
