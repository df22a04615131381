// The board, castling, hands and turns. An option that has its default is left out.
#include "import/translation.hpp"

#include "options/declarations.hpp"

namespace parlor::chess {

Value translate(const FairyRules& rules) {
  Translation translation(rules);
  translation.add_start();
  translation.add_pieces();
  translation.add_turns();
  translation.add_endings();
  return std::move(translation).options();
}

Translation::Translation(const FairyRules& rules) : rules_(rules) {
  Flaws flaws;
  start_ = split_fen(rules.text("startFen"), flaws, rules.number("maxRank"));
  if (!flaws.empty()) rules.refuse("startFen", flaws.front().message);
  const Grid& grid = start_.placement.grid;
  if (grid.width() != rules.file("maxFile") + 1 || grid.height() != rules.number("maxRank")) {
    rules.refuse("startFen", "its size is not that of maxFile and maxRank");
  }
  for (const int square : grid.squares()) {
    if (start_.placement.cells[square] != gap_cell) squares_.add(square);
  }
}

Region Translation::region(const char* key) const {
  const auto of = [&](Side side) {
    return rules_.squares(FairyRules::sided(key, side), start_.placement.grid) & squares_;
  };
  return {of(white), of(black)};
}

Region Translation::ranks(int from_own_end) const {
  const Grid& grid = start_.placement.grid;
  Region found;
  for (const int square : squares_) {
    if (grid.rank(square) == from_own_end) found[white].add(square);
    if (grid.rank(square) == grid.height() - 1 - from_own_end) found[black].add(square);
  }
  return found;
}

Value Translation::spelt(const Region& region) const {
  const Grid& grid = start_.placement.grid;
  if (region == Region{squares_, squares_}) return "board";
  if (region == ranks(grid.height() - 1) && region[white].any() && region[black].any())
    return "far-rank";
  Value numbers;
  Region whole;
  for (int rank = 0; rank < grid.height(); ++rank) {
    const Region row = ranks(rank);
    if ((row[white] - region[white]).any() || (row[black] - region[black]).any()) continue;
    numbers.push(rank + 1);
    whole = {whole[white] | row[white], whole[black] | row[black]};
  }
  if (whole == region && numbers.present()) {
    const int first = numbers.items().front().integer();
    const int last = numbers.items().back().integer();
    const bool is_span = last - first + 1 == static_cast<int>(numbers.items().size());
    return map_of({{"ranks", first == last ? Value(first)
                             : is_span     ? Value(cat(first, '-', last))
                                           : numbers}});
  }
  std::array lists{Value::list(), Value::list()};
  for (const Side side : {white, black}) {
    for (const int square : region[side]) lists[side].push(grid.name(square));
  }
  return region[white] == region[black]
             ? lists[white]
             : map_of({{"white", lists[white]}, {"black", lists[black]}});
}

Value Translation::keys(const FairyRules::Types& types) const {
  Value letters = Value::list();
  for (const std::string& type : types) {
    const auto piece = rules_.pieces.find(type);
    if (piece == rules_.pieces.end() || piece->second.letter == 0) continue;
    const Value letter = cat(piece->second.letter);
    if (!contains(letters.items(), letter)) letters.push(letter);
  }
  return letters;
}

int Translation::standing(const std::string& type, Side side) const {
  const char letter = rules_.pieces.at(type).letter;
  return static_cast<int>(
      std::ranges::count(start_.placement.cells, side == white ? upper(letter) : letter));
}

bool Translation::may_own(const std::string& type, Side side) const {
  const char letter = rules_.pieces.at(type).letter;
  const auto is_held = [&](char held) {
    return start_.hands && start_.hands->text.find(held) != std::string_view::npos;
  };
  const auto starts_with = [&](Side owner) {
    return standing(type, owner) > 0 || is_held(owner == white ? upper(letter) : letter) ||
           rules_.has(FairyRules::sided("promotionPieceTypes", owner), type);
  };
  return letter != 0 &&
         (starts_with(side) || (rules_.is_set("capturesToHand") && starts_with(!side)));
}

bool Translation::is_pseudo_royal(const std::string& type) const {
  return rules_.is_set("extinctionPseudoRoyal") && rules_.has("extinctionPieceTypes", type);
}

bool Translation::holds_for_king(const char* key, bool is_on) const {
  if (!is_on || !has_king()) return false;
  if (rules_.is_set("extinctionPseudoRoyal") && !rules_.types("extinctionPieceTypes").empty()) {
    rules_.refuse(key, "Parlor would apply it to the pseudo-royal pieces as well as the king");
  }
  return true;
}

bool Translation::for_both_sides(const char* key) const {
  const std::string whites = FairyRules::sided(key, white);
  if (rules_.text(whites) != rules_.text(FairyRules::sided(key, black))) {
    rules_.refuse(whites, "Parlor has this rule only for both sides");
  }
  return rules_.is_set(whites);
}

int Translation::checks_to_win() const {
  if (!holds_for_king("checkCounting", rules_.is_set("checkCounting"))) return 0;
  const std::string_view field =
      start_field([](std::string_view text) { return text.find('+') != std::string_view::npos; });
  if (field.starts_with('+')) return 3;  // those that were given, as Lichess counts
  int most = 1;
  for (const std::string_view left : split(field, '+'))
    most = std::max(most, parse_integer(left).value_or(1));
  constexpr int most_checks = 100;
  if (most > most_checks)
    rules_.refuse("startFen", cat("at most ", most_checks, " checks are counted"));
  return most;
}

void Translation::add_start() {
  const auto is_count = [](std::string_view text) {
    return text.find('+') != std::string_view::npos;
  };
  const bool has_rights = start_.fields.size() > 1 && is_letter(start_.fields[1].text.front());
  const std::string rights = add_castling(has_rights ? start_.fields[1].text : "-");
  const bool black_starts = !start_.fields.empty() && start_.fields[0].text == "b";
  const std::string_view held = start_.hands ? start_.hands->text : "";
  const std::string_view checks = checks_to_win() > 0 ? start_field(is_count) : "";
  options_.set(
      "board",
      cat(fen_field(start_.placement), held.empty() || held == "-" ? "" : cat('[', held, ']'),
          black_starts ? " b " : " w ", rights, " - ",
          checks.empty() || checks.starts_with('+') ? "" : cat(checks, ' '), "0 1"));
  add_hands();
}

// Returns the rights that the first position has.
std::string Translation::add_castling(std::string_view rights) {
  const Value kings = keys(rules_.types("castlingKingPieceWhite"));
  const Value rooks = keys(rules_.types("castlingRookPiecesWhite"));
  const bool dropped = rules_.is_set("castlingDroppedPiece");
  if (!rules_.is_set("castling") || kings.items().empty() || rooks.items().empty() ||
      (rights == "-" && !dropped)) {
    options_.set("castling", false);
    return std::string(rules_.is_set("gating") ? rights : "-");
  }
  for (const char* key : {"castlingKingPiece", "castlingRookPieces"}) {
    if (rules_.types(FairyRules::sided(key, white)) == rules_.types(FairyRules::sided(key, black)))
      continue;
    rules_.refuse(FairyRules::sided(key, black),
                  "in Parlor both sides castle with the same pieces");
  }
  const std::array files{rules_.file("castlingQueensideFile"), rules_.file("castlingKingsideFile")};
  bool is_usual = !dropped && !rules_.is_set("chess960");
  for (const int square : squares_) {
    const int file = start_.placement.grid.file(square);
    if (cat(lower(start_.placement.cells[square])) != kings.items()[0].text()) continue;
    is_usual &= files == std::array{file - 2, file + 2} && file >= 3 &&
                file + 3 < start_.placement.grid.width();
  }
  Value castling;
  if (kings != Value::list({"k"})) castling.set("king", kings);
  if (rooks != Value::list({"r"})) castling.set("rooks", rooks);
  if (rules_.is_set("chess960")) castling.set("chess960", true);
  if (rules_.is_set("oppositeCastling")) castling.set("opposite", true);
  if (dropped) castling.set("dropped", cat(file_letter(rules_.file("castlingKingFile"))));
  if (!is_usual) {
    castling.set("anywhere", true);
    options_.set("castle_files",
                 Value::list({cat(file_letter(files[0])), cat(file_letter(files[1]))}));
  }
  options_.set("castling", castling);
  return std::string(rights);
}

void Translation::add_hands() {
  const bool drops = rules_.is_set("pieceDrops");
  const bool gating = rules_.is_set("gating");
  const bool captures = rules_.is_set("capturesToHand");
  if (gating != rules_.is_set("seirawanGating"))
    rules_.refuse("gating", "Parlor gates only as Seirawan chess does");
  const bool holds_any = start_.hands && std::ranges::any_of(start_.hands->text, is_letter);
  if (!drops && !gating && !captures && !holds_any) return;
  Value hands;
  if (!captures || rules_.is_set("dropLoop")) hands.set("captures", captures ? "kept" : "none");
  if (!drops) {
    hands.set("drops", false);
  } else if (region("dropRegion") != Region{squares_, squares_}) {
    hands.set("drops", spelt(region("dropRegion")));
  }
  if (gating) hands.set("gating", true);
  if (drops && rules_.is_set("mustDrop")) hands.set("must_drop", true);
  if (holds_for_king("dropChecks", !rules_.is_set("dropChecks"))) hands.set("may_check", false);
  options_.set("hands", hands.present() ? hands : Value(true));
}

void Translation::add_turns() {
  const auto only_if = [](bool holds, Value value) { return holds ? std::move(value) : Value(); };
  const auto add_record = [this](const char* key, const Value& record) {
    if (!record.items().empty()) options_.set(key, record);
  };
  add_record("captures", map_of({{"forced", only_if(rules_.is_set("mustCapture"), true)},
                                 {"explode", only_if(rules_.is_set("blastOnCapture"), true)}}));
  add_record(
      "checks",
      map_of(
          {{"forbidden", only_if(holds_for_king("checking", !rules_.is_set("checking")), true)},
           {"facing",
            only_if(holds_for_king("flyingGeneral", rules_.is_set("flyingGeneral")), false)},
           {"flee", only_if(holds_for_king("makpongRule", rules_.is_set("makpongRule")), false)}}));
  options_.set("stranding", only_if(rules_.is_set("immobilityIllegal"), false));
  options_.set("passing", for_both_sides("pass")
                              ? Value(true)
                              : only_if(for_both_sides("passOnStalemate"), "when-stuck"));

  const std::string& walls = rules_.text("wallingRule");
  if (walls == "none") return;
  if (walls != "duck" && walls != "arrow" && walls != "past" && walls != "static") {
    rules_.refuse("wallingRule", "Parlor does not place walls so");
  }
  const Region places = region("wallingRegion");
  options_.set("walls",
               map_of({{"placed", walls == "past"     ? "origin"
                                  : walls == "static" ? "anywhere"
                                                      : walls},
                       {"in", only_if(places != Region{squares_, squares_}, spelt(places))}}));
}

}  // namespace parlor::chess
