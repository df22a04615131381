// Declares the options, and makes a variant of them.
#include "model/variant.hpp"

#include <algorithm>

#include "model/power_ups.hpp"
#include "text/fen.hpp"

namespace parlor::chess {
namespace {

void read_promotions(const Value& listed, Variant& variant, Faults& faults) {
  std::vector<Kind>& promotions = variant.promotions;
  if (!listed.present()) {
    promotions = {queen, rook, bishop, knight};
    for (const Kind kind : variant.pieces.kinds()) {
      if (kind >= first_custom) promotions.push_back(kind);
    }
  }
  for (const Value& item : listed.items()) {
    const Kind kind = item.text().size() == 1 ? variant.pieces.kind(item.text()[0]) : no_kind;
    if (kind == no_kind) {
      faults.add(item, cat("'", item.text(), "' is not the letter of a piece; there are ",
                           variant.pieces.letters()));
    } else if (kind == king || kind == pawn) {
      faults.add(item, cat("a pawn cannot promote to a ", variant.pieces[kind].name));
    } else if (std::find(promotions.begin(), promotions.end(), kind) != promotions.end()) {
      faults.add(item, cat("'", item.text(), "' is listed twice"));
    } else {
      promotions.push_back(kind);
    }
  }
}

// Takes the size, the gaps and the pawns' ranks from the first placement.
void shape_board(const Placement& placement, bool double_step, Variant& variant) {
  const Grid& grid = variant.grid = placement.grid;
  std::array<std::array<bool, max_board_side>, 2> has_pawn{};
  for (const int square : grid.squares()) {
    const char letter = placement.cells[square];
    (letter == gap_cell ? variant.gaps : variant.squares).add(square);
    if (lower(letter) == 'p') has_pawn[letter == 'P' ? white : black][grid.rank(square)] = true;
  }
  if (variant.squares.empty()) return;
  variant.promotion_rank = {grid.rank(variant.squares.last()), grid.rank(variant.squares.first())};
  for (const Side side : {white, black}) {
    for (const int square : variant.squares) {
      if (double_step && has_pawn[side][grid.rank(square)]) variant.double_steps[side].add(square);
    }
  }
}

void read_castle_files(const Value& listed, const Placement& placement, Variant& variant,
                       Faults& faults) {
  if (!listed.present()) return;
  const Grid& grid = variant.grid;
  std::array<int, 2> files{};
  for (int wing = 0; wing < 2; ++wing) {
    const Value& item = listed.items().at(wing);
    const int file = files[wing] = item.text().size() == 1 ? lower(item.text()[0]) - 'a' : -1;
    if (file < 0 || file >= grid.width()) {
      faults.add(item, cat("'", item.text(), "' is not a file; the files are a to ",
                           file_letter(grid.width() - 1)));
      return;
    }
    for (const int square : variant.squares) {
      const int distance = (file - grid.file(square)) * (wing == 0 ? -1 : 1);
      if (lower(placement.cells[square]) != 'k' || distance >= 2) continue;
      faults.add(item, cat("the ", wing == 0 ? "first" : "second",
                           " file must be at least two files to the ", wing == 0 ? "left" : "right",
                           " of the king on ", grid.name(square)));
      return;
    }
  }
  variant.castle_files = files;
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

}  // namespace

std::vector<Option> variant_options() {
  std::vector<Option> kinds;
  kinds.reserve(power_types.size());
  for (const PowerType& power : power_types) {
    kinds.push_back(option(power.name, power.effect, type::list(type::square(), 0, max_squares)));
  }
  return {
      option("board", "A FEN, or a diagram with . for an empty square; * is a gap", type::text())
          .defaults_to(orthodox_board),
      option("pieces", "New or redefined pieces, by letter", type::map(piece_option())),
      option("promotions", "What a pawn may become; by default q, r, b, n and every custom piece",
             type::list(type::text(), 1, kind_limit)),
      option("double_step", "Whether a pawn may step twice from the ranks where pawns start",
             type::boolean())
          .defaults_to(true),
      option("castle_files",
             "The two files that a king castles to; by default it moves two squares",
             type::list(type::text(), 2, 2)),
      option("power_ups", "The squares of each kind of power-up", type::record(kinds)),
      option("random_power_ups", "How many more mystery power-ups lie on random empty squares",
             type::integer(0, max_squares - 2))
          .defaults_to(0),
  };
}

Variant read_variant(const Value& options, Faults& faults) {
  Variant variant{.pieces = PieceSet(options["pieces"], faults)};
  read_promotions(options["promotions"], variant, faults);

  const Value& board = options["board"];
  Flaws flaws;
  const Fen fen = split_fen(board.text(), flaws);
  if (flaws.empty()) {
    shape_board(fen.placement, options["double_step"].boolean(), variant);
    variant.pieces.estimate_values(variant.grid);
    read_castle_files(options["castle_files"], fen.placement, variant, faults);
    variant.start = read_first_position(variant, fen, flaws);
    read_power_ups(options, variant, faults);
  }
  for (const Flaw& flaw : flaws) faults.add(board, flaw.offset, flaw.message);
  return variant;
}

int most_moves(const Variant& variant) {
  // Along each direction, at most one piece can arrive on a square: the nearest.
  std::vector<Coordinates> directions;
  for (const Kind kind : variant.pieces.kinds()) {
    for (const Step& step : variant.pieces[kind].movement.steps()) {
      if (std::find(directions.begin(), directions.end(), step.by) != directions.end()) continue;
      directions.push_back(step.by);
    }
  }
  const int area = variant.squares.count();
  const int arrivals = std::min(area * static_cast<int>(directions.size()), area * area / 4);
  const int promotions = 3 * variant.grid.width() * static_cast<int>(variant.promotions.size());
  return std::max(arrivals + promotions + 2, variant.has_chance ? max_outcomes : 0);
}

int score(const Variant& variant, const Position& position, Side side) {
  int total = 0;
  for (int kind = pawn; kind < variant.pieces.limit(); ++kind) {
    const Piece piece = piece_of(!side, static_cast<Kind>(kind));
    total += position.captured[piece] * variant.pieces[piece].value;
  }
  return total;
}

}  // namespace parlor::chess
