// Finds the first move that the field speaks of.
#include "text/en_passant_field.hpp"

#include "laws/effects.hpp"

namespace parlor::chess {
namespace {

// Nothing unless the text is a row of squares of the board.
std::vector<int> squares_in(const Grid& grid, std::string_view text) {
  std::vector<int> squares;
  while (!text.empty() && std::ssize(squares) < max_board_side) {
    const std::size_t end = std::min(text.size(), text.find_first_not_of("0123456789", 1));
    const auto at = parse_square(text.substr(0, end));
    if (!at || !grid.contains(*at)) return {};
    squares.push_back(grid.square(*at));
    text.remove_prefix(end);
  }
  return squares;
}

// Whether the piece on `runner` can just have come over these squares with a first move.
bool has_passed(const Variant& variant, const Position& position, int runner,
                const Squares& passed) {
  const Walker eyes(variant);
  const Piece piece = position.board[runner];
  Squares occupied = eyes.occupied(position) - Squares::of(runner);
  // A wall may have been placed since.
  if (variant.walling != Walling::none) occupied -= position.walls;
  for (const int from : variant.squares - occupied) {
    if (!eyes.reach(position, piece, from, occupied, Purpose::first_move).has(runner)) continue;
    if ((passed - passed_squares<Squares>(variant.grid, from, runner)).empty()) return true;
  }
  return false;
}

}  // namespace

void read_en_passant(const Variant& variant, const Fen::Field& field, Position& position,
                     Flaws& flaws) {
  if (field.text == "-") return;
  const std::vector<int> squares = squares_in(variant.grid, field.text);
  if (squares.empty()) {
    flaws.push_back({field.offset, "the en passant field is a square of the board, or -"});
    return;
  }
  const Side mover = !position.status.side;
  const Walker eyes(variant);
  Squares named;
  for (const int square : squares) named.add(square);
  const Squares army = eyes.army(position, mover);
  const Squares passed = named - army;
  std::vector<int> runners;
  if (const auto ahead = variant.grid.step(squares.front(), {0, forward(mover)});
      ahead && army.has(*ahead) && passed == named) {
    runners.push_back(*ahead);
  }
  for (const int square : passed == named ? army : named & army) runners.push_back(square);
  for (const int runner : runners) {
    if (passed.empty() || !has_passed(variant, position, runner, passed)) continue;
    position.status.runner = static_cast<std::int16_t>(runner);
    position.skipped = passed & variant.en_passant[!mover];
    return;
  }
  flaws.push_back(
      {field.offset, cat("no ", lower(side_name(mover)), " pawn can just have stepped over ",
                         variant.grid.name(squares.front()), ", so there is no en passant")});
}

std::string write_en_passant(const Variant& variant, const Position& position) {
  const int runner = position.status.runner;
  if (runner == no_square) return "-";
  std::string text;
  for (const int square : position.skipped) text += variant.grid.name(square);
  const bool is_plain =
      kind_of(position.board[runner]) == pawn && variant.pieces[pawn].moves_like == pawn;
  return is_plain ? text : text + variant.grid.name(runner);
}

}  // namespace parlor::chess
