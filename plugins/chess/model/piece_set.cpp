// Reads the definitions of pieces, and estimates what they are worth.
#include "model/piece_set.hpp"

#include <algorithm>
#include <cstdlib>

namespace parlor::chess {
namespace {

constexpr int unknown_value = -1;
constexpr std::size_t longest_name = 64;

Movement betza(std::string_view text) {
  Movement movement;
  Flaws none;
  add_betza(movement, text, none);
  return movement;
}

const std::vector<PieceType>& orthodox_types() {
  static const std::vector<PieceType> types{
      {},
      {'p', "pawn", "♟", 1, 100, betza("fmWfcF"), pawn},
      {'n', "knight", "♞", 3, 335, betza("N"), knight},
      {'b', "bishop", "♝", 3, 345, betza("B"), bishop},
      {'r', "rook", "♜", 5, 530, betza("R"), rook},
      {'q', "queen", "♛", 9, 1020, betza("Q"), queen},
      {'k', "king", "♚", 0, 0, betza("K"), king},
  };
  return types;
}

Movement read_movement(const Value& entry, Faults& faults) {
  Movement movement;
  const auto each_vector = [&](std::string_view field, auto add) {
    for (const Value& pair : entry[field].items()) {
      const Coordinates by{pair.items().at(0).integer(), pair.items().at(1).integer()};
      if (by == Coordinates{}) {
        faults.add(pair, "[0, 0] goes nowhere; a knight's leap, for one, is [2, 1]");
      } else {
        add(by);
      }
    }
  };
  each_vector("leaps", [&](Coordinates by) { movement.add_all_ways(by, 1); });
  each_vector("slides", [&](Coordinates by) { movement.add_all_ways(by, unlimited); });
  each_vector("offsets", [&](Coordinates by) { movement.add({by}); });
  Flaws flaws;
  add_betza(movement, entry["betza"].text(), flaws);
  for (const Flaw& flaw : flaws) faults.add(entry["betza"], flaw.offset, flaw.message);
  return movement;
}

// The number of characters in UTF-8 text, or -1 if one of them is a control character.
int printable_length(std::string_view text) {
  int length = 0;
  unsigned char previous = 0;
  for (const unsigned char byte : text) {
    if (byte < ' ' || byte == 0x7F || (previous == 0xC2 && byte < 0xA0)) return -1;
    length += (byte & 0xC0) == 0x80 ? 0 : 1;
    previous = byte;
  }
  return length;
}

void read_looks(const Value& entry, PieceType& type, Faults& faults) {
  if (const Value& name = entry["name"]; name.present()) {
    const std::string_view text = trim(name.text());
    const int length = printable_length(text);
    if (length >= 1 && length <= static_cast<int>(longest_name)) {
      type.name = text;
    } else {
      faults.add(name, cat("a name is one line of 1 to ", longest_name, " characters"));
    }
  }
  if (const Value& glyph = entry["glyph"]; glyph.present()) {
    if (printable_length(glyph.text()) == 1 && glyph.text() != " ") {
      type.glyph = glyph.text();
    } else {
      faults.add(glyph, "a glyph is one visible character, such as ♞");
    }
  }
}

// The mean number of moves, in thousandths, when three squares in ten hold a piece.
std::int64_t mobility(const Movement& movement, const Grid& grid) {
  std::int64_t total = 0;
  for (const Step& step : movement.steps()) {
    // Capturing is worth about twice as much as moving.
    int weight = (step.moves ? 333 : 0) + (step.captures ? 667 : 0);
    for (int n = 1; n <= step.range; ++n, weight = weight * 7 / 10) {
      total += weight * std::max(0, grid.width() - (n * std::abs(step.by.file))) *
               std::max(0, grid.height() - (n * std::abs(step.by.rank)));
    }
  }
  return total / grid.area();
}

}  // namespace

PieceSet::PieceSet(const Value& pieces, Faults& faults) : types_(orthodox_types()) {
  for (const Value& entry : pieces.items()) define(entry, faults);
}

void PieceSet::define(const Value& entry, Faults& faults) {
  const std::string& key = entry.key();
  if (key.size() != 1 || !is_letter(key[0])) {
    faults.add(entry,
               cat("a piece goes by one letter, not '", key, "'; put the rest under `name`"));
    return;
  }
  const char letter = lower(key[0]);
  const Kind known = kind(letter);
  if (known == king || known == pawn) {
    faults.add(entry, cat("the ", types_[known].name, " cannot be redefined; use another letter"));
    return;
  }
  if (types_[known].custom) {
    faults.add(entry, cat("the piece '", letter, "' is defined twice; case makes no difference"));
    return;
  }

  PieceType& type = known == no_kind ? types_.emplace_back() : types_[known];
  const std::size_t faults_before = faults.all().size();
  const Movement movement = read_movement(entry, faults);
  // An orthodox piece that is only renamed or revalued keeps its moves.
  if (known == no_kind || (!movement.steps().empty() && movement != type.movement)) {
    type = {letter, cat("piece ", upper(letter)), "", unknown_value, 0, movement};
    for (const Kind model : {knight, bishop, rook, queen}) {
      if (movement == orthodox_types()[model].movement) type.moves_like = model;
    }
  }
  if (type.movement.steps().empty() && faults.all().size() == faults_before) {
    faults.add(entry, cat("the piece '", letter,
                          "' has no moves; give it `leaps`, `slides`, `offsets` or `betza`"));
  }
  type.custom = true;
  read_looks(entry, type, faults);
  if (entry["value"].present()) {
    type.value = entry["value"].integer();
    type.worth = type.value * 100;
  }
}

void PieceSet::estimate_values(const Grid& grid) {
  // The curve passes near the orthodox pieces on 8x8, where a knight has 5.25 moves. Measuring
  // against the knight keeps it right on other boards.
  const std::int64_t of_knight = mobility(orthodox_types()[knight].movement, grid);
  for (PieceType& type : types_) {
    if (type.value != unknown_value) continue;
    const std::int64_t moves = mobility(type.movement, grid) * 525 / of_knight;  // in hundredths
    const std::int64_t worth = (moves * 56 / 100) + (moves * moves * 16 / 100'000);
    type.worth = static_cast<int>(std::clamp<std::int64_t>(worth, 50, 5000));
    type.value = (type.worth + 50) / 100;
  }
}

std::vector<Kind> PieceSet::kinds() const {
  std::vector<Kind> all;
  for (int kind = pawn; kind < limit(); ++kind) all.push_back(static_cast<Kind>(kind));
  return all;
}

Kind PieceSet::kind(char letter) const {
  for (int kind = pawn; kind < limit(); ++kind) {
    if (types_[kind].letter == lower(letter)) return static_cast<Kind>(kind);
  }
  return no_kind;
}

Piece PieceSet::piece(char letter) const {
  const Kind found = kind(letter);
  return found == no_kind ? no_piece : piece_of(is_upper(letter) ? white : black, found);
}

char PieceSet::letter(Piece piece) const {
  const char small = (*this)[piece].letter;
  return side_of(piece) == white ? upper(small) : small;
}

std::string PieceSet::full_name(Piece piece) const {
  return cat(lower(side_name(side_of(piece))), ' ', (*this)[piece].name);
}

std::string PieceSet::letters() const {
  std::string all;
  for (const Kind kind : kinds()) all += types_[kind].letter;
  return join(all, " ");
}

Option piece_option() {
  const auto vectors = [] {
    constexpr int most = 1000;
    return type::list(type::list(type::integer(-unlimited, unlimited), 2, 2), 0, most);
  };
  return type::record({
      option("name", "What people call it", type::text()),
      option("leaps", "Leaps such as [2, 1], each in all its reflections and rotations", vectors()),
      option("slides", "Steps that repeat until something is in the way, likewise", vectors()),
      option("offsets", "Exactly these leaps, as [right, forward] for its owner", vectors()),
      option("betza", "Moves in Betza's notation, such as BN or mRcB", type::text()),
      option("value", "Its worth in pawns; estimated if left out", type::integer(0, 100)),
      option("glyph", "One character to draw it with", type::text()),
  });
}

}  // namespace parlor::chess
