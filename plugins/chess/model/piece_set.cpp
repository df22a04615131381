// Reads the definitions of pieces, and estimates what they are worth.
#include "model/piece_set.hpp"

#include <algorithm>
#include <cstdlib>

namespace parlor::chess {
namespace {

constexpr int unknown_value = -1;
constexpr std::size_t longest_name = 64;

const std::vector<PieceType>& orthodox_types() {
  static const std::vector<PieceType> types{
      {},
      {'p', "pawn", {"♟", "♟"}, 1, 100, betza("fmWfcF"), pawn},
      {'n', "knight", {"♞", "♞"}, 3, 335, betza("N"), knight},
      {'b', "bishop", {"♝", "♝"}, 3, 345, betza("B"), bishop},
      {'r', "rook", {"♜", "♜"}, 5, 530, betza("R"), rook},
      {'q', "queen", {"♛", "♛"}, 9, 1020, betza("Q"), queen},
      {'k', "king", {"♚", "♚"}, 0, 0, betza("K"), king},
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
  const Value& glyphs = entry["glyph"];
  if (!glyphs.present()) return;
  for (const Side side : {white, black}) {
    const Value& glyph = glyphs.items().empty() ? glyphs : glyphs.items().at(side);
    if (printable_length(glyph.text()) != 1 || glyph.text() == " ") {
      faults.add(glyph, "a glyph is one visible character, such as ♞");
      return;
    }
    type.glyphs[side] = glyph.text();
  }
}

void read_details(const Value& entry, PieceType& type, Faults& faults) {
  read_looks(entry, type, faults);
  if (!entry["value"].present()) return;
  type.value = entry["value"].integer();
  type.worth = type.value * 100;
}

// The mean number of moves, in thousandths, when three squares in ten hold a piece.
std::int64_t mobility(const Movement& movement, const Grid& grid) {
  std::int64_t total = 0;
  for (const Step& step : movement.steps()) {
    // Capturing is worth about twice as much as moving.
    int weight = (step.moves ? 333 : 0) + (step.captures ? 667 : 0);
    if (step.first) continue;
    if (step.manner != Manner::free) weight = weight * 7 / 10;
    for (int n = 1; n <= step.range; ++n, weight = weight * 7 / 10) {
      total += weight * std::max(0, grid.width() - (n * std::abs(step.by.file))) *
               std::max(0, grid.height() - (n * std::abs(step.by.rank)));
    }
  }
  return total / grid.area();
}

}  // namespace

PieceSet::PieceSet(const Value& pieces, Faults& faults) : types_(orthodox_types()) {
  std::vector<std::pair<Kind, const Value*>> declared;
  for (const Value& entry : pieces.items()) {
    const Kind kind = declare(entry, faults);
    if (kind == no_kind) continue;
    declared.emplace_back(kind, &entry);
    if (!entry["like"].present()) define(kind, entry, faults);
  }
  for (const auto& [known, entry] : declared) {
    if ((*entry)["like"].present()) types_[known].like = kind((*entry)["like"], faults);
  }
  for (const auto& [known, entry] : declared) {
    if (types_[known].like != no_kind) liken(known, *entry, faults);
    if (types_[known].turned && kind(types_[known].letter) == no_kind) {
      faults.add(*entry, cat("there is no piece '", types_[known].letter, "' to promote to '",
                             entry->key(), "'"));
    }
  }
}

Kind PieceSet::declare(const Value& entry, Faults& faults) {
  const std::string& key = entry.key();
  const bool turned = key.starts_with('+');
  if (key.size() != (turned ? 2 : 1) || !is_letter(key.back())) {
    faults.add(entry,
               cat("a piece goes by one letter, not '", key, "'; put the rest under `name`"));
    return no_kind;
  }
  Kind known = kind(std::string_view(key));
  if (types_[known].custom) {
    faults.add(entry,
               cat("the piece '", lower(key), "' is defined twice; case makes no difference"));
    return no_kind;
  }
  if (known == no_kind) {
    known = static_cast<Kind>(limit());
    types_.push_back({.letter = lower(key.back()), .turned = turned});
  }
  types_[known].custom = true;
  return known;
}

void PieceSet::define(Kind kind, const Value& entry, Faults& faults) {
  PieceType& type = types_[kind];
  const std::size_t faults_before = faults.all().size();
  const Movement movement = read_movement(entry, faults);
  const bool immobile = entry["immobile"].boolean();
  const bool has_moves = !movement.steps().empty() || entry["moves_in"].present();
  // An orthodox piece that is only renamed or revalued keeps its moves.
  if (kind >= first_custom || immobile ||
      (!movement.steps().empty() && movement != type.movement)) {
    type.movement = movement;
    type.moves_like = no_kind;
    for (const Kind model : {knight, bishop, rook, queen}) {
      if (movement == orthodox_types()[model].movement) type.moves_like = model;
    }
    if (kind != pawn && kind != king) {
      type.name = cat("piece ", type.turned ? "+" : "", upper(type.letter));
      type.glyphs = {};
      type.value = unknown_value;
    }
  }
  if (immobile && has_moves) {
    faults.add(entry["immobile"], "an immobile piece cannot have moves too");
  } else if (!immobile && !has_moves && type.movement.steps().empty() &&
             faults.all().size() == faults_before) {
    faults.add(entry, cat("the piece '", type.key(),
                          "' has no moves; give it `leaps`, `slides`, `offsets` or `betza`"));
  }
  read_details(entry, type, faults);
}

void PieceSet::liken(Kind kind, const Value& entry, Faults& faults) {
  PieceType& type = types_[kind];
  const PieceType& model = types_[type.like];
  if (model.like != no_kind) {
    faults.add(entry["like"],
               cat("'", model.key(), "' is itself like another piece; name that one"));
    return;
  }
  if (!read_movement(entry, faults).steps().empty()) {
    faults.add(entry["like"],
               "a piece that is like another has its moves; leave out one of the two");
  }
  type.name = type.turned ? cat("promoted ", types_[this->kind(type.letter)].name) : model.name;
  type.glyphs = model.glyphs;
  type.value = model.value;
  type.worth = model.worth;
  type.movement = model.movement;
  type.moves_like = model.moves_like;
  read_details(entry, type, faults);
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

Kind PieceSet::kind(char letter, bool turned) const {
  for (int kind = pawn; kind < limit(); ++kind) {
    const PieceType& type = types_[kind];
    if (type.letter == lower(letter) && type.turned == turned) return static_cast<Kind>(kind);
  }
  return no_kind;
}

Kind PieceSet::kind(std::string_view key) const {
  const bool turned = key.starts_with('+');
  return key.size() == (turned ? 2 : 1) ? kind(key.back(), turned) : no_kind;
}

Kind PieceSet::kind(const Value& key, Faults& faults) const {
  const Kind found = kind(std::string_view(key.text()));
  if (found == no_kind) {
    faults.add(key, cat("'", key.text(), "' is not the letter of a piece; there are ", letters()));
  }
  return found;
}

std::vector<Kind> PieceSet::kinds(const Value& keys, Faults& faults) const {
  std::vector<Kind> found;
  for (const Value& key : keys.kind() == Value::Kind::text ? std::vector{keys} : keys.items()) {
    const Kind named = kind(key, faults);
    if (std::ranges::find(found, named) != found.end()) {
      faults.add(key, cat("'", key.text(), "' is listed twice"));
    } else if (named != no_kind) {
      found.push_back(named);
    }
  }
  return found;
}

Piece PieceSet::piece(char letter, bool turned) const {
  const Kind found = kind(letter, turned);
  return found == no_kind ? no_piece : piece_of(is_upper(letter) ? white : black, found);
}

std::string PieceSet::spelling(Piece piece) const {
  return cat((*this)[piece].turned ? "+" : "", letter(piece));
}

char PieceSet::letter(Piece piece) const {
  const char small = (*this)[piece].letter;
  return side_of(piece) == white ? upper(small) : small;
}

std::string PieceSet::full_name(Piece piece) const {
  return cat(lower(side_name(side_of(piece))), ' ', (*this)[piece].name);
}

std::string PieceSet::letters() const {
  std::vector<std::string> all;
  for (const Kind kind : kinds()) all.push_back(types_[kind].key());
  return join(all, " ");
}

}  // namespace parlor::chess
