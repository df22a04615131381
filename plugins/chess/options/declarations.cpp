// Declares the options. A few ideas recur: a region, a list of pieces, and a rule that is a plain
// yes or no until it needs details.
#include "options/declarations.hpp"

#include "model/power_ups.hpp"

namespace parlor::chess {
namespace {

Option squares_type() { return type::list(type::square(), 0, max_squares); }

std::vector<Option> region_forms() {
  const Option rank = type::integer(1, max_board_side);
  return {type::text(), squares_type(),
          type::record({
              option("ranks", "Ranks, counted from each side's own end: 7, 7-9 or a list",
                     type::one_of({rank, type::text(), type::list(rank, 1, max_board_side)})),
              option("files", "Only these files: e, d-f or a list",
                     type::one_of({type::text(), type::list(type::text(), 1, max_board_side)})),
              option("white", "White's squares", squares_type()),
              option("black", "Black's squares", squares_type()),
          })};
}

Option region_type() { return type::one_of(region_forms()); }

Option flag_or(std::vector<Option> details) {
  details.insert(details.begin(), type::boolean());
  return type::one_of(std::move(details));
}

Option flag_or_record(std::vector<Option> fields) {
  return flag_or({type::record(std::move(fields))});
}

Option flag(std::string name, std::string help) {
  return option(std::move(name), std::move(help), type::boolean());
}

Option letters_type(int fewest = 0) { return type::list(type::text(), fewest, kind_limit); }
Option pieces_type() { return type::one_of({type::text(), letters_type(1)}); }

Option letters_by_side() {
  return type::record(
      {option("white", "For White", letters_type()), option("black", "For Black", letters_type())});
}

Option promotes_type() {
  return flag_or_record({
      option("to", "What it may become",
             type::one_of({type::text(), letters_type(), letters_by_side()})),
      option("in", "Where; by default `promotion_zone`", region_type()),
      flag("forced", "Whether it must; by default only if it becomes another letter"),
      flag("on_capture", "Only when it captures"),
      flag("and_back", "Its + face turns back in the same way"),
  });
}

Option drop_type() {
  return flag_or_record({
      option("in", "Where it may be dropped", region_type()),
      option("per_file", "How many of them a side may have on a file",
             type::integer(1, max_board_side)),
      flag("may_mate", "Whether its drop may give mate"),
      flag("promoted", "It may be dropped as its + face too"),
      flag("both_colours", "A side's pieces of this kind must share both colours of square"),
  });
}

Option piece_type() {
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
      option("glyph", "One character to draw it with, or one for each side",
             type::one_of({type::text(), type::list(type::text(), 2, 2)})),
      option("like", "The piece whose moves and rules it has, and which it counts as",
             type::text()),
      flag("immobile", "It never moves"),
      option("moves_in", "Further moves in Betza's notation, by the region that they start in",
             type::map(type::text())),
      option("stays_in", "The only squares that it may enter", region_type()),
      option("royal", "When it may not be left in check; a number: while its side has no more",
             type::one_of({type::choice({"one", "each", "last", "together", "none"}),
                           type::integer(1, max_squares - 2)})),
      option("promotes", "Whether and how it promotes", promotes_type()),
      option("limit", "Nothing promotes to it while its side has so many",
             type::integer(1, max_squares - 2)),
      option("drop", "Whether and how it is dropped from a hand", drop_type()),
      flag("resets_quiet_moves", "Its moves start the count of quiet moves again, as a pawn's do"),
      flag("en_passant", "It captures en passant"),
      option("survives", "Which explosions spare it", type::choice({"none", "nearby", "all"})),
      flag("petrifies", "It turns into a wall when it captures"),
      flag("spares_own_kind", "It neither captures nor hops over a piece of its kind"),
  });
}

Option castling_type() {
  return flag_or_record({
      option("king", "The pieces that castle as the king", pieces_type()),
      option("rooks", "The pieces that it castles with", pieces_type()),
      flag("anywhere", "However near the king stands to its rook or its goal"),
      flag("chess960", "The same, and it is written as the king taking its rook"),
      option("dropped", "The file on which a dropped king may castle with a rook in the corner",
             type::text()),
      flag("opposite", "The two sides may not castle on the same wing"),
  });
}

Option hands_type() {
  return flag_or_record({
      option("captures", "What a captured piece is in the hand: demoted, kept as it is, or none",
             type::choice({"demoted", "kept", "none"})),
      option("drops", "Whether and where pieces are dropped", flag_or(region_forms())),
      flag("gating", "A piece may enter on the square that another leaves with its first move"),
      flag("must_drop", "A side that can drop must"),
      flag("may_check", "Whether a drop may give check"),
  });
}

Option condition_type() {
  constexpr int most = 250;
  return type::one_of({
      type::choice(
          {"mate", "no-move", "perpetual-check", "perpetual-chase", "dead-position", "two-passes"}),
      type::record({
          option("left", "A side has no more than so many pieces", type::integer(0, most)),
          option("reach", "A side has a piece on this region", region_type()),
          option("checks", "A side has given so many checks", type::integer(1, most)),
          option("repeats", "A side has brought a position about so many times",
                 type::integer(2, 100)),
          option("quiet_moves", "Each side has made so many moves that could be taken back",
                 type::integer(1, 4000)),
          option("count_to", "So many moves have passed since the last pawn went",
                 type::integer(1, most)),
          option("bare_king", "So many moves have passed for a bare king, by the pieces against it",
                 type::map(type::integer(1, most))),
          option("piece", "With left or reach: the kinds meant", pieces_type()),
          option("rival_has", "With left: the other side has at least so many",
                 type::integer(0, most)),
          flag("reply", "With left or reach: the other side may draw level with its next move"),
          option("count", "With reach: how many pieces must arrive", type::integer(1, most)),
          flag("safe", "With reach: where it cannot be captured"),
          flag("hold", "With reach: and it is still there a move later"),
          flag("or_full", "With reach: one piece is enough if the region is full"),
          option("most_checks", "With quiet_moves: further checks are not counted",
                 type::integer(1, most)),
      }),
  });
}

Option ending_type() {
  return type::record({
      option("win", "A side wins when this is true of it", condition_type()),
      option("lose", "A side loses when this is true of it", condition_type()),
      option("draw", "The game is drawn when this is true", condition_type()),
      option("goes_to", "With win: who wins instead",
             type::choice({"white", "black", "fewer-pieces", "more-pieces"})),
  });
}

Option power_ups_type() {
  std::vector<Option> kinds;
  kinds.reserve(power_types.size());
  for (const PowerType& power : power_types) {
    kinds.push_back(option(power.name, power.effect, squares_type()));
  }
  return type::record(kinds);
}

}  // namespace

Value map_of(std::initializer_list<std::pair<std::string_view, Value>> entries) {
  Value map = Value::map();
  for (const auto& [key, value] : entries) map.set(key, value);
  return map;
}

Value orthodox_endings() {
  return map_of({
      {"checkmate", map_of({{"lose", "mate"}})},
      {"stalemate", map_of({{"draw", "no-move"}})},
      {"repetition", map_of({{"draw", map_of({{"repeats", 3}})}})},
      {"quiet", map_of({{"draw", map_of({{"quiet_moves", 50}})}})},
      {"material", map_of({{"draw", "dead-position"}})},
  });
}

std::vector<Option> variant_options() {
  return {
      option("board", "A FEN, or a diagram with . for an empty square; * is a gap", type::text())
          .defaults_to(orthodox_board),
      option("regions", "Sets of squares, by names that other options use",
             type::map(region_type())),
      option("pieces", "New or redefined pieces, by letter; +p is the promoted face of p",
             type::map(piece_type())),
      option("promotions", "What a pawn may become; by default q, r, b, n and every custom piece",
             type::one_of({letters_type(1), letters_by_side()})),
      option("promotion_zone", "Where pieces promote; by default the far rank", region_type()),
      option("double_step",
             "Whether a pawn may step twice from the ranks where pawns start, or where",
             flag_or(region_forms()))
          .defaults_to(true),
      option("en_passant", "Whether, or on which squares, a side captures en passant",
             flag_or(region_forms())),
      option("castling", "Whether and how kings castle", castling_type()),
      option("castle_files",
             "The two files that a king castles to; by default it moves two squares",
             type::list(type::text(), 2, 2)),
      option("shuffle", "Arrange the first ranks as in Chess960: by the seed, or by this number",
             flag_or({type::integer(0, INT32_MAX)})),
      option("hands", "Whether each side has a hand of pieces to bring in, and how", hands_type()),
      option(
          "captures", "What is special about captures",
          type::record({flag("forced", "A side that can capture must"),
                        flag("explode", "A capture destroys the capturer and the pieces around")})),
      option("checks", "What is special about check",
             type::record(
                 {flag("forbidden", "No move may give check"),
                  flag("facing", "Whether the kings may face each other on an open line"),
                  flag("flee", "Whether a king may move out of check, except by capturing")})),
      option("passing", "Whether a side may pass", flag_or({type::choice({"when-stuck"})})),
      option("walls", "A wall that is placed as the end of each turn",
             type::record({option("placed", "Anywhere, as one duck, by an arrow, or on the origin",
                                  type::choice({"anywhere", "duck", "arrow", "origin"})),
                           option("in", "Only on these squares", region_type())})),
      flag("stranding", "Whether a piece may go where it could never move again"),
      option("endings", "The ways in which a game ends, by names of your choice",
             type::map(ending_type()))
          .defaults_to(orthodox_endings()),
      option("draws_go_to", "The side that wins every draw", type::choice({"white", "black"})),
      option("style", "How the board and the pieces look",
             type::choice({"chess", "shogi", "xiangqi"})),
      option("power_ups", "The squares of each kind of power-up", power_ups_type()),
      option("random_power_ups", "How many more mystery power-ups lie on random empty squares",
             type::integer(0, max_squares - 2))
          .defaults_to(0),
  };
}

}  // namespace parlor::chess
