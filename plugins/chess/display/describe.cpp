// The texts of `describe`, with a picture of how each custom piece moves.
#include "display/describe.hpp"

#include <algorithm>
#include <cstdlib>

#include "display/rules_in_words.hpp"
#include "model/power_ups.hpp"
#include "text/objections.hpp"

namespace parlor::chess {
namespace {

char picture_cell(const Ability& can) {
  if (can.only_first) return 'f';
  if (can.manner == Manner::hop) return 'h';
  if (can.moves != can.captures) return can.moves ? 'm' : 'c';
  if (!can.moves) return '.';
  if (can.manner == Manner::lame) return 'n';
  return can.leaps ? 'x' : 'o';
}

// `local` has also the moves that hold only in a region.
std::string picture(const PieceType& type, const Movement& local) {
  std::string text;
  const int radius = picture_radius(local);
  for (int rank = radius; rank >= -radius; --rank) {
    text += ' ';
    for (int file = -radius; file <= radius; ++file) {
      char cell = picture_cell(ability(type.movement, {file, rank}));
      if (const char more = picture_cell(ability(local, {file, rank}));
          cell == '.' && more != '.') {
        cell = more == 'f' ? 'f' : 'r';
      }
      text += cat(' ', file == 0 && rank == 0 ? upper(type.letter) : cell);
    }
    text += '\n';
  }
  return text;
}

std::string heading(const PieceType& type) {
  return cat(capitalised(type.name), " (", type.turned ? "+" : "", upper(type.letter), ')',
             type.value > 0 ? ", worth " + counted(type.value, "pawn") : "");
}

std::string legend(std::string_view pictures) {
  constexpr std::array<std::pair<char, const char*>, 4> rare{{
      {'n', " It leaps to n unless a piece stands on the way, which runs straight first."},
      {'h',
       " It gets to h by hopping over one piece. On a line with m, it slides to move and hops to "
       "capture."},
      {'f', " It goes to f only as a first move."},
      {'r', " It goes to r only from some squares."},
  }};
  if (pictures.empty()) return "";
  std::string text =
      "Forward is up. A piece leaps to x and slides to o; it only moves to m, and only captures on "
      "c.";
  for (const auto& [cell, meaning] : rare) {
    if (pictures.find(cell) != std::string_view::npos) text += meaning;
  }
  return text + '\n';
}

// What an orthodox variant changes.
std::string describe_changes(const Variant& variant) {
  std::string text = cat(' ', capitalised(promotion_choices(variant, piece_of(white, pawn))), '.');
  if ((variant.double_steps[white] | variant.double_steps[black]).empty()) {
    text += " Pawns never step twice.";
  }
  if (variant.start.castlers.empty()) text += " There is no castling.";
  if (variant.castling.anywhere) text += turns_in_words(variant);
  text += '\n';
  std::string pictures;
  for (const Kind kind : variant.pieces.kinds()) {
    const PieceType& type = variant.pieces[kind];
    if (!type.custom) continue;
    pictures += picture(type, type.movement);
    text += cat(heading(type), ":\n", picture(type, type.movement));
  }
  return text + legend(pictures);
}

std::string describe_all_rules(const Variant& variant) {
  std::string text = cat(turns_in_words(variant), '\n', endings_in_words(variant).substr(1), '\n');
  std::string pictures;
  for (const Kind kind : kinds_in_play(variant)) {
    const PieceType& type = variant.pieces[kind];
    Movement local;
    for (const Stride& stride : variant[piece_of(white, kind)].strides) local.add(stride.step);
    const Kind model = type.like != no_kind ? type.like : type.moves_like;
    const bool is_known =
        type.like != no_kind || (model != no_kind && (model == pawn || local == type.movement));
    constexpr std::array orthodox{"", "pawn", "knight", "bishop", "rook", "queen", "king"};
    text += heading(type) + '.';
    if (is_known) {
      text += type.like != no_kind ? cat(" It moves like the ", variant.pieces[model].name, '.')
                                   : cat(" It moves like the ", orthodox.at(model), " of chess.");
    }
    text += piece_in_words(variant, kind) + '\n';
    if (is_known) continue;
    text += picture(type, local);
    pictures += picture(type, local);
  }
  return text + legend(pictures);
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

std::string describe_variant(const Variant& variant) {
  std::string text = cat("The board is ", variant.grid.width(), "x", variant.grid.height());
  if (variant.gaps.any()) {
    text +=
        cat(", with ", counted(variant.gaps.count(), "gap"),
            variant.gaps.count() == 1 ? " that stops" : " that stop", " a slide but not a leap");
  }
  text += '.' + (variant.is_orthodox ? describe_changes(variant) : describe_all_rules(variant));
  if (variant.has_power_ups) text += describe_power_ups(variant);
  text.pop_back();
  return text;
}

Ability ability(const Movement& movement, Coordinates offset) {
  Ability can;
  for (const Step& step : movement.steps()) {
    const bool hops = step.manner == Manner::hop;
    for (int n = hops ? 2 : 1; n <= step.range; ++n) {
      if (Coordinates{step.by.file * n, step.by.rank * n} != offset) continue;
      const bool is_new = !can.moves && !can.captures;
      can.only_first = step.first && (is_new || can.only_first);
      if (hops || is_new || can.manner == Manner::lame) can.manner = step.manner;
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
