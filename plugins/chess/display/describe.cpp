// The texts of `describe`, with a picture of how each custom piece moves.
#include "display/describe.hpp"

#include <algorithm>
#include <cstdlib>

#include "model/power_ups.hpp"
#include "text/objections.hpp"

namespace parlor::chess {
namespace {

char picture_cell(const Ability& can) {
  if (can.moves != can.captures) return can.moves ? 'm' : 'c';
  if (!can.moves) return '.';
  return can.leaps ? 'x' : 'o';
}

std::string describe_piece(const PieceType& type) {
  std::string text = cat(capitalised(type.name), " (", upper(type.letter), "), worth ",
                         counted(type.value, "pawn"), ":\n");
  const int radius = picture_radius(type.movement);
  for (int rank = radius; rank >= -radius; --rank) {
    text += ' ';
    for (int file = -radius; file <= radius; ++file) {
      const bool centre = file == 0 && rank == 0;
      text += cat(' ',
                  centre ? upper(type.letter) : picture_cell(ability(type.movement, {file, rank})));
    }
    text += '\n';
  }
  return text;
}

std::string describe_power_ups(const Variant& variant) {
  std::string text =
      "A power-up fires once, when a piece ends its move on it. No effect touches a king. One that "
      "has no possible outcome, or would leave the mover in check, fizzles.\n";
  std::array<bool, power_count + 1> present{};
  for (const int square : variant.start.power_ups.squares()) {
    present[static_cast<int>(variant.start.power_ups.at(square))] = true;
  }
  for (int power = 0; power <= power_count; ++power) {
    const PowerType& type = power_types[power];
    if (!present[power] && !variant.has_secrets) continue;
    const bool is_ascii = std::string_view(type.glyph) == type.letter;
    text += cat("  ", type.glyph, is_ascii ? "" : cat(" (", type.letter, ')'), ' ', type.title,
                ". ", type.effect, ".\n");
  }
  return text;
}

}  // namespace

About about_chess() {
  return {
      .name = "chess",
      .summary = "Chess, with any board, custom pieces and power-ups",
      .how_to_play =
          "White and Black move in turn. Win by checkmate: attack the enemy king so that it has no "
          "escape. No move may leave your own king under attack.\n"
          "A rook slides along ranks and files, a bishop along diagonals, and a queen along both. "
          "A "
          "knight leaps two squares one way and one aside. The king steps one square, or castles "
          "with a rook if neither has moved. A pawn steps ahead, twice from its starting rank, "
          "captures diagonally, also en passant, and promotes on the last rank.\n"
          "Stalemate, a position that occurs three times, fifty moves without a capture or a pawn "
          "move, and too little material to mate are draws.",
      .notation =
          "A move is its two squares, with a letter for a promotion: e2e4, e1g1, a7a8q. SAN works "
          "too: Nf3, exd5, O-O. A position is a FEN, in which * is a gap.",
      .options = variant_options(),
      .dialects = {{.protocol = "uci", .game = "chess", .seats = {"w", "b"}}},
      .file_suffix = "pgn",
  };
}

std::string describe_variant(const Variant& variant) {
  std::string text = cat("The board is ", variant.grid.width(), "x", variant.grid.height());
  if (variant.gaps.any()) {
    text +=
        cat(", with ", counted(variant.gaps.count(), "gap"), " that stop a slide but not a leap");
  }
  text += cat(". ", capitalised(promotion_choices(variant)), '.');
  if ((variant.double_steps[white] | variant.double_steps[black]).empty()) {
    text += " Pawns never step twice.";
  }
  if (variant.start.castlers.empty()) text += " There is no castling.";
  text += '\n';

  std::string pictures;
  for (const Kind kind : variant.pieces.kinds()) {
    if (variant.pieces[kind].custom) pictures += describe_piece(variant.pieces[kind]);
  }
  if (!pictures.empty()) {
    text += cat(pictures,
                "Forward is up. A piece leaps to x and slides to o; it only moves to m, "
                "and only captures on c.\n");
  }
  if (variant.has_power_ups) text += describe_power_ups(variant);
  text.pop_back();
  return text;
}

Ability ability(const Movement& movement, Coordinates offset) {
  Ability can;
  for (const Step& step : movement.steps()) {
    for (int n = 1; n <= step.range; ++n) {
      if (Coordinates{step.by.file * n, step.by.rank * n} != offset) continue;
      can.moves |= step.moves;
      can.captures |= step.captures;
      can.leaps |= step.range == 1;
    }
  }
  return can;
}

int picture_radius(const Movement& movement) {
  int radius = 2;
  for (const Step& step : movement.steps()) {
    const int length = std::max(std::abs(step.by.file), std::abs(step.by.rank));
    // A slide that ends has room to show it.
    const int shown = step.range == 1           ? length
                      : step.range == unlimited ? std::max(3, 2 * length)
                                                : (step.range * length) + 1;
    radius = std::max(radius, shown);
  }
  return std::min(radius, unlimited);
}

}  // namespace parlor::chess
