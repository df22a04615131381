#include "options/declarations.hpp"

#include "model/book.hpp"

namespace rulebook {

using namespace parlor;

namespace {

// Or a parameter, a sum, or where it fits a range.
Option number_type() {
  return type::one_of({type::integer(-type::max_parameter, type::max_parameter), type::text()});
}

Option names_type() {
  return type::one_of({type::text(), type::list(type::text(), 0, most_sites)});
}

Option directions_type() {
  return type::one_of({type::text(), type::list(type::text(), 1, 16), type::map(names_type())});
}

std::vector<Option> region_fields() {
  return {option("in", "Within these sites or regions", names_type()),
          option("except", "But not within these", names_type()),
          option("piece", "Where such a piece stands", names_type()),
          option("ranks", "On these ranks, counted from the seat's home", number_type()),
          option("files", "On these files, such as d-f", type::text()),
          option("next_to", "One step from these", names_type()),
          option("seen_from", "In a straight line from these, with nothing between", names_type()),
          option("line", "The pieces in a line of at least so many", number_type()),
          option("flanked", "A run of so many enemy pieces, or any, that the move has closed in",
                 number_type()),
          option("surrounded", "The groups of these that touch no empty site", names_type()),
          option("against", "What must close a flank or surround a group", names_type()),
          option("along", "The directions of next_to, seen_from, line and flanked", names_type())};
}

Option region_type() {
  return type::one_of({type::text(), type::list(type::text(), 0, most_sites),
                       type::record(region_fields()), type::map(names_type())});
}

Option condition_type() {
  return type::one_of(
      {type::text(),
       type::record({
           option("line", "Has a line of at least so many pieces", number_type()),
           option("exactly", "A longer line does not count", type::boolean()),
           option("along", "The directions in which a line may run", names_type()),
           option("connect", "Has a group that touches each of these regions",
                  type::list(type::text(), 2, 12)),
           option("reach", "Has a piece on this region", region_type()),
           option("some", "This region is not empty", region_type()),
           option("none", "This region is empty", region_type()),
           option("count", "How many it takes for connect, reach or some", number_type()),
           option("left", "Has no more than so many pieces, in hand too", number_type()),
           option("hand", "Has just so many pieces in hand", number_type()),
           option("piece", "The kind that line, connect, reach, left and hand look at",
                  type::text()),
           option("score", "Has at least this score", number_type()),
           option("turn", "It is the seat's turn of this number", number_type()),
           option("die", "Has rolled this", number_type()),
           option("repeats", "Has brought a position about so many times", number_type()),
           option("quiet_moves",
                  "Each seat has had so many turns without a capture, a placement or a promotion",
                  number_type()),
       })});
}

Option board_type() {
  return type::record({
      option("square", "A square grid with this side", number_type()),
      option("rectangle", "A grid of this width and height", type::list(number_type(), 2, 2)),
      option("rhombus", "A rhombus of hexagons with this side", number_type()),
      option("hexagon", "A hexagon of hexagons with this side", number_type()),
      option("lines", "A graph: the points of each line, in order",
             type::list(names_type(), 1, 256)),
      option("points", "The place [x, y] of each point that is not named like a square",
             type::map(type::list(type::integer(0, 60), 2, 2))),
      option("gaps", "Sites that are not there", names_type()),
      option("directions", "Those in which sites are neighbours", names_type()),
      option("look", "How a grid is drawn", type::choice({"cells", "chequered", "points"})),
  });
}

Option seats_type() {
  const Option details = type::record({
      option("home", "The side from which it plays",
             type::choice({"bottom", "top", "left", "right", "bottom-left", "bottom-right",
                           "top-left", "top-right"})),
      option("colour", "A colour's name, or \"#rrggbb\"", type::text()),
      option("symbol", "The small letter for its pieces in a diagram", type::text()),
  });
  return type::one_of({type::list(type::text(), 1, most_seats), type::map(details)});
}

Option piece_type() {
  return type::record({
      option("seat", "The seats that have it", names_type()),
      option("letter", "The capital for it in a diagram", type::text()),
      option("glyph", "The character that it is drawn as", type::text()),
      option("value_percent", "Its worth to a bot, beside a plain piece", type::integer(0, 5000)),
      option("promotes", "What it becomes when a turn ends with it in a region",
             type::record({option("to", "The piece", type::text()),
                           option("in", "The region", region_type())})),
      option("resets_quiet_moves", "Its moves restart the count of quiet moves", type::boolean()),
  });
}

Option move_type() {
  const Option may_or_must = type::choice({"may", "must"});
  return type::record({
      option("place", "Put a new piece on this region", region_type()),
      option("fall", "Let a new piece fall in this direction", type::text()),
      option("step", "Go one site in these directions", directions_type()),
      option("slide", "Go any way over empty sites in these directions", directions_type()),
      option("hop", "Go over one piece in these directions", directions_type()),
      option("leap", "Go straight to a site so many steps away, or [files, ranks] away",
             type::one_of({number_type(), type::list(number_type(), 2, 2)})),
      option("fly", "Go straight to any site of this region", region_type()),
      option("remove", "Take a piece of this region off the board", region_type()),
      option("piece", "The pieces that do it", names_type()),
      option("by", "The seats that do it", names_type()),
      option("from", "Where it may start", region_type()),
      option("to", "Where it may end", region_type()),
      option("over", "What a slide may pass, or a hop must go over", region_type()),
      option("distance", "How far: a number, a range, any, farthest, die, or pieces-in-line",
             number_type()),
      option("capture", "Whether it takes the enemy that it lands on or hops over", may_or_must),
      option(
          "push",
          "It shoves a row of so many pieces ahead of it, or of so many own ones and then enemies",
          type::one_of(
              {number_type(),
               type::record({option("own", "The seat's pieces in the row", number_type()),
                             option("enemy", "The enemy's pieces behind those", number_type())})})),
      option("chain", "Whether the same piece goes on with it", may_or_must),
      option("straight", "A chain or a follow-up keeps the direction of the move before it",
             type::boolean()),
      option("lift", "When hopped pieces leave the board", type::choice({"at-once", "after-turn"})),
      option("forced", "If it can be made, no other move may; or only its longest chain",
             type::one_of({type::boolean(), type::choice({"longest"})})),
      option("last_resort", "It is made only if no other move can be", type::boolean()),
      option("after", "It is made only after these moves, in the same turn", names_type()),
      option("optional", "The seat may end its turn without this follow-up", type::boolean()),
      option("when", "It is made only while this is true", condition_type()),
      option("unless", "It is not made while this is true", condition_type()),
      option("must", "This must be true after it", condition_type()),
      option("never", "This must not be true after it", condition_type()),
  });
}

Option effect_type() {
  return type::record({
      option("capture", "Takes the pieces of this region", region_type()),
      option("flip", "Makes the pieces of this region the mover's", region_type()),
      option("wall", "Puts walls on the empty sites of this region", region_type()),
      option("score", "Gives the mover so many points", number_type()),
      option("extra_turn", "Gives the mover another turn", type::boolean()),
      option("after", "It follows only these moves", names_type()),
      option("by", "It follows only the moves of these seats", names_type()),
      option("when", "It applies only if this is true", condition_type()),
      option("unless", "It does not apply if this is true", condition_type()),
  });
}

Option ending_type() {
  return type::record({
      option("win", "A seat wins when this is true of it", condition_type()),
      option("lose", "A seat loses when this is true of it", condition_type()),
      option("draw", "The game is drawn when this is true of a seat", condition_type()),
      option("by", "It applies only to these seats", names_type()),
      option("goes_to", "Who gets the win: a seat, more-pieces, fewer-pieces or higher-score",
             type::text()),
  });
}

Value entry(std::string_view key, Value value) { return Value::map().set(key, std::move(value)); }

// A rule book that says nothing is a small game, but one that says anything inherits none of it.
Value if_blank(const Value& options, Value example) {
  const bool is_blank = !options["board"].present() && !options["start"].present() &&
                        !options["moves"].present() && !options["endings"].present();
  return is_blank ? std::move(example) : Value();
}

Value usual_board(const Value& options) { return if_blank(options, entry("square", 5)); }

Value usual_moves(const Value& options) {
  return if_blank(options, entry("put", entry("place", "board")));
}

Value usual_endings(const Value& options) {
  return if_blank(options, entry("four-in-a-line", entry("win", entry("line", 4)))
                               .set("the-board-is-full", entry("draw", "full-board")));
}

std::vector<Option> all_options() {
  return {
      option("parameters", "Numbers that the rules refer to by name, and that users may set",
             type::parameters()),
      option("seats", "Who plays, in the order of turns", seats_type())
          .defaults_to(Value::list({"white", "black"})),
      option("board", "Its shape and size", board_type()).computed(usual_board),
      option("regions", "Names for sets of sites", type::map(region_type())),
      option("pieces", "The kinds of piece",
             type::one_of({type::list(type::text(), 1, most_pieces), type::map(piece_type())})),
      option("start", "A diagram, or the region of each piece or seat",
             type::one_of({type::text(), type::map(region_type())})),
      option(
          "hands", "Pieces that wait to be placed",
          type::record(
              {option("start", "How many each seat has, or how many of each kind",
                      type::one_of({number_type(), type::map(number_type())})),
               option("captures",
                      "Whether a captured piece goes to its captor's hand, or back to its owner's",
                      type::choice({"none", "kept", "returned"}))})),
      option("dice", "What is rolled before each turn",
             type::record({option("sides", "Of a die, from 1", number_type()),
                           option("faces", "Or else the number on each side",
                                  type::list(type::integer(0, 60), 2, 20)),
                           option("count", "How many are added up", number_type())})),
      option("moves", "The ways to move, by name", type::map(move_type())).computed(usual_moves),
      option("effects", "What follows a move by itself, in order", type::map(effect_type())),
      option("passing", "Whether a seat may pass",
             type::one_of({type::boolean(), type::choice({"when-stuck"})})),
      option("swap", "Whether the second seat may take over the first one's opening",
             type::boolean()),
      option("repetition", "Whether a move may bring back an earlier board",
             type::choice({"allowed", "forbidden"})),
      option(
          "scoring", "What a seat's score is made of, besides the points of effects",
          type::record(
              {option("count", "A point for each site of this region", region_type()),
               option("captures", "The points for each piece that it captures", number_type()),
               option("bonus", "The points with which a seat starts", type::map(number_type()))})),
      option("endings", "How the game ends, by name and in order", type::map(ending_type()))
          .computed(usual_endings),
      option("draws_go_to", "The seat that wins what would be a draw", type::text()),
  };
}

}  // namespace

About about_rulebook() {
  return {.name = "rulebook",
          .summary = "Games whose rules are written in YAML",
          .how_to_play = "Each variant is a game of its own.",
          .notation = "A move is the site on which it ends, after the one on which it starts.",
          .options = all_options()};
}

const std::vector<std::string>& region_keys() {
  static const std::vector<std::string> keys = [] {
    std::vector<std::string> all;
    for (const Option& field : region_fields()) all.push_back(field.name);
    return all;
  }();
  return keys;
}

}  // namespace rulebook
