// Reads the board, the rules that hold for all pieces, and the first position.
#include "options/read_variant.hpp"

#include <parlor/random.hpp>

#include "laws/endings.hpp"
#include "model/power_ups.hpp"
#include "model/shuffle.hpp"
#include "options/conducts.hpp"
#include "options/declarations.hpp"
#include "options/endings.hpp"
#include "text/fen.hpp"

namespace parlor::chess {
namespace {

// Takes the size and the gaps from the first placement.
void shape_board(const Placement& placement, Variant& variant) {
  const Grid& grid = variant.grid = placement.grid;
  variant.neighbours.resize(grid.area());
  for (const int square : grid.squares()) {
    (placement.cells[square] == gap_cell ? variant.gaps : variant.squares).add(square);
    variant.files[grid.file(square)].add(square);
    if ((grid.file(square) + grid.rank(square)) % 2 == 0) variant.dark_squares.add(square);
    for (const Coordinates line : line_steps) {
      for (const Coordinates by : {line, -line}) {
        if (const auto next = grid.step(square, by)) variant.neighbours[square].add(*next);
      }
    }
  }
}

void read_hands(const Value& given, Hands& hands, Faults& faults) {
  if (!is_on(given, false)) return;
  hands = {
      .exist = true,
      .captures = chosen(given["captures"], {"none", "demoted", "kept"}, Hands::Captures::demoted),
      .drops = is_on(given["drops"], true),
      .gating = given["gating"].boolean(),
      .must_drop = given["must_drop"].boolean(),
      .may_check = is_on(given["may_check"], true)};
  if (hands.must_drop && !hands.drops) {
    faults.add(given["must_drop"], "a side cannot be made to drop when `drops` is false");
  }
}

void read_turns(const Value& options, const Regions& regions, Variant& variant, Faults& faults) {
  variant.en_passant = regions.read(options["en_passant"], regions.board());
  variant.captures_forced = options["captures"]["forced"].boolean();
  variant.captures_explode = options["captures"]["explode"].boolean();
  variant.checks_forbidden = options["checks"]["forbidden"].boolean();
  variant.facing_forbidden = !is_on(options["checks"]["facing"], true);
  variant.fleeing_forbidden = !is_on(options["checks"]["flee"], true);
  variant.stranding_forbidden = !is_on(options["stranding"], true);
  if (const Value& passing = options["passing"]; is_on(passing, false)) {
    variant.passing = passing.kind() == Value::Kind::text ? Passing::when_stuck : Passing::always;
  }
  if (variant.hands.gating && variant.grid.width() > 'k' - 'a') {
    faults.add(options["hands"]["gating"],
               "gating needs a board of at most 10 files, since a position could not tell the "
               "k-file from the right to castle");
  }
  if (const Value& walls = options["walls"]; walls.present()) {
    variant.walling =
        chosen(walls["placed"], {"none", "anywhere", "duck", "arrow", "origin"}, Walling::anywhere);
    variant.wall_squares = regions.read(walls["in"], regions.board());
    if (variant.hands.gating) faults.add(walls, "a turn cannot both gate a piece and place a wall");
    if (variant.walling == Walling::duck && variant.has_petrifiers) {
      faults.add(walls, "a duck cannot be told from the walls of pieces that petrify");
    }
  }
  variant.draws_go_to = chosen(options["draws_go_to"], {"white", "black"}, Winner::nobody);
  variant.style = chosen(options["style"], {"chess", "shogi", "xiangqi"}, Style::chess);
}

void sum_up_pieces(Variant& variant) {
  for (const Kind kind : variant.pieces.kinds()) {
    const Conduct& conduct = variant[piece_of(white, kind)];
    variant.has_royalty |= conduct.may_be_royal();
    variant.royalty_varies |= conduct.may_be_royal() && conduct.royal_up_to != always_royal;
    variant.has_petrifiers |= conduct.petrifies;
    if (variant.hands.exist && !variant.pieces[kind].turned) variant.hands.kinds.push_back(kind);
  }
}

// A promoted piece is taken to have been the first kind of its side that promotes by choice.
void find_pawns(Variant& variant) {
  for (const Side side : {white, black}) {
    constexpr auto none = static_cast<Kind>(kind_limit);
    Kind first = none;
    for (const int square : variant.squares) {
      const Piece piece = variant.start.board[square];
      if (!variant.start.holds(square, side) || variant[piece].promotion.choices.empty()) continue;
      first = std::min(first, variant[piece].in_hand);
    }
    if (first != none) variant.hands.pawns[side] = first;
  }
}

// Unless it may castle from anywhere, a king must go at least two squares.
bool leaves_room(const Value& item, int wing, int file, const Placement& placement,
                 const Variant& variant, Faults& faults) {
  const Grid& grid = variant.grid;
  for (const int square : variant.squares) {
    const int distance = (file - grid.file(square)) * (wing == 0 ? -1 : 1);
    const Kind kind = variant.pieces.kind(placement.cells[square]);
    if (!contains(variant.castling.kings, kind) || distance >= 2) continue;
    faults.add(item, cat("the ", wing == 0 ? "first" : "second",
                         " file must be at least two files to the ", wing == 0 ? "left" : "right",
                         " of the king on ", grid.name(square)));
    return false;
  }
  return true;
}

void read_castling_rules(const Value& options, const Placement& placement, Variant& variant,
                         Faults& faults) {
  const Value& given = options["castling"];
  const Grid& grid = variant.grid;
  Castling& castling = variant.castling;
  castling.allowed = is_on(given, true);
  castling.chess960 = is_on(given["chess960"], is_on(options["shuffle"], false));
  castling.anywhere =
      castling.chess960 || given["anywhere"].boolean() || is_on(options["shuffle"], false);
  castling.opposite = given["opposite"].boolean();
  if (given["king"].present()) castling.kings = variant.pieces.kinds(given["king"], faults);
  if (given["rooks"].present()) castling.rooks = variant.pieces.kinds(given["rooks"], faults);
  if (given["dropped"].present()) {
    castling.dropped_on = read_file_letter(given["dropped"], grid, faults);
    castling.anywhere = true;
  }
  if (castling.anywhere && !is_on(given["anywhere"], true))
    faults.add(given["anywhere"],
               "with shuffle, chess960 or dropped, a king castles from anywhere");
  if (castling.anywhere) castling.files = {std::min(2, grid.width() - 2), grid.width() - 2};

  const Value& listed = options["castle_files"];
  if (!listed.present() || !castling.allowed) return;
  std::array<int, 2> files{};
  for (int wing = 0; wing < 2; ++wing) {
    const Value& item = listed.items().at(wing);
    const auto file = read_file_letter(item, grid, faults);
    if (!file) return;
    if (!castling.anywhere && !leaves_room(item, wing, *file, placement, variant, faults)) return;
    if (*file == (wing == 0 ? grid.width() - 1 : 0)) {
      faults.add(item, "the rook ends on the inner side of the king, and there is no square");
      return;
    }
    files[wing] = *file;
  }
  castling.files = files;
}

void read_shuffle(const Value& given, Variant& variant, Faults& faults) {
  if (!is_on(given, false)) return;
  const std::int64_t count = count_arrangements(variant);
  if (count == 0) {
    faults.add(given,
               "only first ranks that mirror each other, each with a king and two rooks, "
               "can be shuffled");
  } else if (given.kind() == Value::Kind::boolean) {
    variant.shuffles_by_seed = true;
  } else if (given.integer() >= count) {
    faults.add(given, cat("the arrangements of these pieces are numbered 0 to ", count - 1));
  } else {
    Position arranged = variant.start;
    arrange(variant, given.integer(), arranged);
    variant.start = arranged;
  }
}

void read_power_ups(const Value& options, Variant& variant, Faults& faults) {
  Position& start = variant.start;
  Squares taken;
  for (const Value& list : options["power_ups"].items()) {
    const Power power = power_named(list.key());
    for (const Value& item : list.items()) {
      const auto square = faults.square(item, variant.grid);
      if (!square) continue;
      if (variant.gaps.has(*square)) {
        faults.add(item, cat(item.text(), " is a gap; a power-up lies on an empty square"));
      } else if (start.board[*square] != no_piece) {
        faults.add(item, cat("a ", variant.pieces.full_name(start.board[*square]), " stands on ",
                             item.text(), "; a power-up lies on an empty square"));
      } else if (taken.has(*square)) {
        faults.add(item, cat(item.text(), " has a power-up already"));
      } else {
        taken.add(*square);
        start.power_ups.set(*square, power, list.key() == mystery_name);
        variant.has_chance |= needs_chance(power);
      }
    }
  }

  const Value& random = options["random_power_ups"];
  variant.random_power_ups = random.integer();
  int room = 0;
  for (const int square : variant.squares - taken) room += variant.is_free(start, square) ? 1 : 0;
  if (variant.random_power_ups > room) {
    faults.add(random, cat("the board has only ", counted(room, "empty square"),
                           " left for random power-ups"));
  }
  variant.has_secrets = variant.random_power_ups > 0 || start.power_ups.hidden.any();
  variant.has_chance |= variant.has_secrets;
  variant.has_power_ups = variant.has_secrets || taken.any();
}

bool has_only(const Value& map, std::string_view keys) {
  const std::vector<std::string_view> allowed = words(keys);
  return std::ranges::all_of(map.items(), [&](const Value& item) {
    return !item.present() || contains(allowed, std::string_view(item.key()));
  });
}

bool has_orthodox_rules(const Value& options, const Variant& variant) {
  const auto is_plain = [&](const Value& entry) {
    const PieceType& type = variant.pieces[variant.pieces.kind(std::string_view(entry.key()))];
    return has_only(entry, "name leaps slides offsets betza value glyph") && !type.turned &&
           std::ranges::all_of(type.movement.steps(), &Step::is_simple);
  };
  return has_only(options,
                  "board regions pieces promotions double_step castling castle_files "
                  "shuffle endings style power_ups random_power_ups") &&
         has_only(options["castling"], "anywhere chess960") &&
         options["promotions"].kind() != Value::Kind::map &&
         (!options["endings"].present() || options["endings"] == orthodox_endings()) &&
         std::ranges::all_of(options["pieces"].items(), is_plain) &&
         variant.pieces[pawn].moves_like == pawn && variant.pieces[king].moves_like == king;
}

// The rules of chess itself may start from a mate, which a puzzle can use. Others that give no
// game contradict each other.
void check_playable(const Value& options, const Variant& variant, Faults& faults) {
  const Walker eyes(variant);
  if (const Verdict verdict = judge_board(eyes, variant.start)) {
    faults.add(options["endings"][variant.endings[verdict.ending - 1].name],
               "this ending holds on the first board already, so there would be no game");
  } else if (!has_legal_move(eyes, variant.start)) {
    faults.add(options["board"],
               cat(side_name(variant.start.status.side),
                   " has no first move under these rules, so there would be no game"));
  }
}

}  // namespace

Variant read_variant(const Value& options, Faults& faults) {
  Variant variant{.pieces = PieceSet(options["pieces"], faults)};
  const Value& board = options["board"];
  Flaws flaws;
  const Fen fen = split_fen(board.text(), flaws);
  shape_board(fen.placement, variant);
  // Squares cannot be checked against a board that is faulty itself.
  Faults unreliable;
  Faults& of_squares = flaws.empty() ? faults : unreliable;
  const Regions regions(options["regions"], variant, of_squares);
  variant.pieces.estimate_values(variant.grid);
  read_hands(options["hands"], variant.hands, faults);
  read_conducts(options, regions, fen.placement, variant, faults);
  sum_up_pieces(variant);
  read_turns(options, regions, variant, faults);
  read_endings(options["endings"].present() ? options["endings"] : orthodox_endings(), regions,
               variant, faults);
  variant.is_orthodox = has_orthodox_rules(options, variant);
  if (flaws.empty()) {
    read_castling_rules(options, fen.placement, variant, faults);
    variant.start = read_first_position(variant, fen, flaws);
    find_pawns(variant);
    if (flaws.empty()) read_shuffle(options["shuffle"], variant, faults);
    read_power_ups(options, variant, faults);
  }
  for (const Flaw& flaw : flaws) faults.add(board, flaw.offset, flaw.message);
  if (!faults.any() && !variant.is_orthodox) check_playable(options, variant, faults);
  return variant;
}

Position first_position(const Variant& variant, std::uint64_t seed) {
  Position position = variant.start;
  if (variant.shuffles_by_seed) {
    const auto count = static_cast<std::uint64_t>(count_arrangements(variant));
    arrange(variant, static_cast<std::int64_t>(mix(seed, 2) % count), position);
  }
  if (variant.has_secrets) deal(variant, position, seed);
  return position;
}

}  // namespace parlor::chess
