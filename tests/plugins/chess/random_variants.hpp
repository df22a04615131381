// Variants that no outside program can play: random boards, pieces and rules.
#pragma once

#include <parlor/random.hpp>

#include "options/declarations.hpp"
#include "support.hpp"
#include "text/placement.hpp"

namespace parlor::chess {

// Riders whose lines cross, so that checks and pins overlap.
inline Value random_pieces(Random& random, int width, int height) {
  constexpr std::array terms{"NN", "CC",  "DD", "AA", "R2", "B3", "mRcB", "fhN", "ZZ", "cDD",
                             "mQ", "lNN", "W",  "HH", "R",  "B",  "frB",  "N2",  "cF"};
  Placement placement{.grid = Grid(width, height)};
  placement.cells.fill(empty_cell);
  const auto anywhere = [&]() -> char& { return placement.cells[random.below(width * height)]; };
  for (int n = 0; n < width * height / 48 + 1; ++n) {
    for (const char cell : std::string_view("xyzXYZrRqBnN**")) anywhere() = cell;
  }
  for (int file = 0; file < width; file += 2) {
    placement.cells[placement.grid.square({file, 1})] = 'P';
    placement.cells[placement.grid.square({width - 1 - file, height - 2})] = 'p';
  }
  // Pawns that start anywhere may step twice onto their last rank, but not beyond it.
  anywhere() = 'P';
  anywhere() = 'p';
  anywhere() = 'k';
  anywhere() = 'K';
  Value options = options_with(diagram(placement));
  for (const char* letter : {"x", "y", "z"}) {
    const std::string first = terms[random.below(terms.size())];
    options = with_piece(options, letter, cat(first, "mc", terms[random.below(terms.size())]));
  }
  return options.set("random_power_ups", random.below(4));
}

// Rooks in the corners and a king between them, so that it castles as in Chess960.
inline Value random_castling(Random& random, int width, int height) {
  Value options = random_pieces(random, width, height);
  std::vector<std::string> rows;
  std::string board = options["board"].text();
  std::ranges::replace_if(board, [](char c) { return lower(c) == 'k'; }, empty_cell);
  for (const std::string_view row : words(board)) rows.emplace_back(row);
  for (const Side side : {white, black}) {
    std::string& row = side == white ? rows.back() : rows.front();
    row.assign(width, empty_cell);
    const std::size_t king_file = 1 + random.below(width - 2);
    row[king_file] = "Kk"[side];
    row[random.below(king_file)] = row[king_file + 1 + random.below(width - king_file - 1)] =
        "Rr"[side];
  }
  return options.set("board", join(rows, "/"))
      .set("castling", map_of({{random.below(2) == 0 ? "chess960" : "anywhere", true}}));
}

// Each rule of the family is on in some of them.
inline Value random_rules(Random& random, int width, int height) {
  const auto once_in = [&](int times) { return random.below(times) == 0; };
  const auto any_of = [&](std::initializer_list<Value> values) {
    return values.begin()[random.below(values.size())];
  };
  Value options =
      once_in(3) ? random_castling(random, width, height) : random_pieces(random, width, height);
  Value pieces = options["pieces"];
  const auto give = [&](const char* letter, const char* key, const Value& value) {
    pieces.set(letter, Value(pieces[letter]).set(key, value));
  };
  give("x", "betza", any_of({"mRcpR", "gQ", "nN", "nAnD", "pB3", "pNN", "RcpR", "nCW", "nNgR"}));
  if (once_in(3)) give("y", "stays_in", map_of({{"ranks", "1-3"}}));
  if (once_in(3)) give("z", "moves_in", map_of({{"far-rank", "cpQnN"}}));
  if (once_in(4)) give("p", "betza", any_of({"mfFcefWimfnA", "fsmWfceFifmR3", "fW"}));
  if (once_in(4)) give("k", "betza", any_of({"N", "W", "KifmnD", "R2", "gQF"}));
  if (once_in(4)) give("k", "royal", any_of({"each", "none", "last", "together"}));
  if (once_in(8)) give("n", "royal", any_of({"each", "last", 2}));
  if (once_in(10)) give("x", any_of({"spares_own_kind", "petrifies"}).text().c_str(), true);
  if (once_in(4)) give("q", "limit", 1);
  if (once_in(3)) {
    give("+n", "betza", "pRF");
    give("n", "promotes",
         map_of({{"in", map_of({{"ranks", "3-4"}})},
                 {"forced", once_in(2)},
                 {"and_back", once_in(2)}}));
  }
  if (once_in(2)) {
    options.set("hands", map_of({{"captures", any_of({"demoted", "kept"})},
                                 {"may_check", !once_in(4)},
                                 {"gating", width <= 10 && once_in(8)}}));
    give("p", "drop", map_of({{"per_file", 1}, {"may_mate", false}}));
  }
  options.set("captures", map_of({{"explode", once_in(4)}, {"forced", once_in(10)}}));
  options.set(
      "checks",
      map_of({{"facing", !once_in(4)}, {"flee", !once_in(12)}, {"forbidden", once_in(12)}}));
  if (once_in(10)) options.set("passing", any_of({true, "when-stuck"}));
  if (once_in(10) && width * height < 40)
    options.set("walls", map_of({{"placed", any_of({"duck", "arrow", "origin", "anywhere"})}}));
  return options.set("stranding", !once_in(4)).set("pieces", pieces);
}

}  // namespace parlor::chess
