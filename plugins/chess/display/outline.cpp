// A variant with other rules than those of chess tells only how its own moves are written.
#include "display/outline.hpp"

#include "display/scenery.hpp"
#include "options/declarations.hpp"
#include "text/notation.hpp"
#include "text/wording.hpp"

namespace parlor::chess {
namespace {

Dialect uci_dialect() { return {.protocol = "uci", .game = "chess", .seats = {"w", "b"}}; }

std::string notation_of(const Variant& variant) {
  std::string text = "A move is its two squares, as in e2e4, or SAN, as in Nf3.";
  const auto add = [&text](bool applies, std::string_view sentence) {
    if (applies) text += cat(' ', sentence);
  };
  const auto chooses = [](const Conduct& rules) { return !rules.promotion.choices.empty(); };
  add(std::ranges::any_of(variant.conducts, chooses),
      "A letter after it names a promotion: a7a8q.");
  add(has_faces(variant), "A + after it turns the piece over to its promoted face: b7b8+.");
  add(variant.castling.allowed && variant.start.castlers.any(),
      "Castling is O-O or O-O-O, or the king's move onto its rook.");
  add(variant.hands.drops, "A drop is the piece's letter, @ and the square: P@e4.");
  add(variant.hands.gating, "A letter after it names the piece to gate: g1f3h, or Nf3/H.");
  add(variant.walling != Walling::none,
      cat("A comma and the square for the ", wall_noun(variant), " follow: e2e4,d5."));
  add(variant.passing != Passing::never, "To pass, write pass.");
  return cat(text, " A position is a FEN", variant.hands.exist ? ", with the hands in [ ]." : ".");
}

}  // namespace

About about_chess() {
  return {
      .name = "chess",
      .summary = "Chess and its family, with any board, custom pieces and power-ups",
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
      .dialects = {uci_dialect()},
      .file_suffix = "pgn",
      .import_suffix = "ini",
  };
}

Outline outline_of(const Variant& variant) {
  Outline outline{.seats = seats(),
                  .max_moves = most_moves(variant),
                  .chance = variant.has_chance,
                  .secrets = variant.has_secrets,
                  .seeded_start = variant.shuffles_by_seed};
  if (!variant.is_orthodox) outline.how_to_play = "White and Black take turns.";
  if (!variant.is_orthodox || variant.castling.chess960) outline.notation = notation_of(variant);
  if (variant.castling.chess960) {
    outline.dialects.emplace_back(uci_dialect()).options = {{"UCI_Chess960", "true"}};
  }
  return outline;
}

}  // namespace parlor::chess
