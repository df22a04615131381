#include "options/read_book.hpp"

#include <algorithm>
#include <map>

#include "engine/positions.hpp"
#include "options/conditions.hpp"
#include "options/consequences.hpp"
#include "options/geometry.hpp"
#include "options/moves.hpp"
#include "options/regions.hpp"
#include "options/setup.hpp"
#include "text/words.hpp"

namespace rulebook {

using namespace parlor;

namespace {

void check_parameters(Reader& reader) {
  for (const Value& parameter : reader.options["parameters"].items()) {
    const std::string& name = parameter.key();
    const bool is_word = is_lower(name[0]) && std::ranges::all_of(name, [](char c) {
                           return is_lower(c) || is_digit(c) || c == '_';
                         });
    const auto reserved = words(
        "parameters seats board regions pieces start hands dice moves effects passing swap "
        "repetition scoring endings draws_go_to seed chance position any die");
    if (!is_word)
      reader.fault(parameter,
                   "the name of a parameter is one word of small letters, digits and '_'");
    if (std::ranges::count(reserved, name) > 0)
      reader.fault(
          parameter,
          cat('\'', name, "' already means something else; give this parameter another name"));
    if (parameter.kind() != Value::Kind::map) continue;
    const auto limit = [&](const char* key, int otherwise) {
      return parameter[key].present() ? parameter[key].integer() : otherwise;
    };
    if (!parameter["value"].present()) {
      reader.fault(parameter, "a parameter needs a value");
    } else {
      reader.number(parameter["value"], limit("minimum", -type::max_parameter),
                    limit("maximum", type::max_parameter));
    }
  }
}

void read_dice(Reader& reader) {
  const Value& dice = reader.options["dice"];
  const Value* kind =
      dice.present() ? reader.one_key_of(dice, {"sides", "faces"}, "a die") : nullptr;
  if (kind == nullptr) return;
  std::vector<int> faces;
  for (const Value& face : kind->items()) faces.push_back(face.integer());
  for (int face = kind->key() == "sides" ? reader.number(*kind, 2, 20) : 0; face > 0; --face)
    faces.push_back(face);
  std::map<int, std::uint32_t> ways{{0, 1}};
  for (int die = dice["count"].present() ? reader.number(dice["count"], 1, 6) : 1; die > 0; --die) {
    for (const auto& [total, weight] : std::exchange(ways, {})) {
      for (const int face : faces) ways[total + face] += weight;
    }
  }
  reader.book.rolls.assign(ways.begin(), ways.end());
}

// What holds for the game as a whole.
void read_customs(Reader& reader) {
  Book& book = reader.book;
  const Value& options = reader.options;
  book.passing = options["passing"].text() == "when-stuck" ? Passing::when_stuck
                 : options["passing"].boolean()            ? Passing::always
                                                           : Passing::never;
  book.forbids_repetition = options["repetition"].text() == "forbidden";
  if (options["draws_go_to"].present())
    book.draws_go_to = reader.find(options["draws_go_to"], "seat", reader.seat_names());
  const auto scores = [](const Value& effect) { return effect["score"].present(); };
  book.has_scoring =
      options["scoring"].present() || std::ranges::any_of(options["effects"].items(), scores);
  if (const Value& points = options["scoring"]["captures"]; points.present())
    book.points_per_capture = reader.number(points, -50, 50);
  read_dice(reader);
}

EffectRule read_effect(Reader& reader, const Value& value) {
  const Names verbs{"capture", "flip", "wall", "score", "extra_turn"};
  const Value* action = reader.one_key_of(value, verbs, "an effect");
  if (action == nullptr) return {};
  EffectRule effect{.kind = static_cast<EffectRule::Kind>(std::ranges::find(verbs, action->key()) -
                                                          verbs.begin()),
                    .guard = read_guard(reader, value)};
  if (effect.kind <= EffectRule::Kind::put_walls) effect.region = read_region(reader, *action);
  if (effect.kind == EffectRule::Kind::score) effect.points = reader.number(*action, -1000, 1000);
  if (effect.kind == EffectRule::Kind::extra_turn && !action->boolean())
    reader.fault(*action, "expected true; to have no extra turn, remove the effect");
  return effect;
}

void read_award(Reader& reader, const Value& value, Ending& ending) {
  Names known{"more-pieces", "fewer-pieces", "higher-score"};
  std::ranges::copy(reader.seat_names(), std::back_inserter(known));
  const int index = reader.find(value, "seat or count", known);
  if (index < 0) return;
  constexpr std::array counts{Ending::Award::more_pieces, Ending::Award::fewer_pieces,
                              Ending::Award::higher_score};
  ending.award = index < std::ssize(counts) ? counts[index] : Ending::Award::seat;
  ending.seat = index - static_cast<int>(counts.size());
  if (ending.outcome != Outcome::win)
    reader.fault(value, "goes_to gives a win, so it goes with 'win'");
  if (ending.award == Ending::Award::higher_score && !reader.book.has_scoring)
    reader.fault(value, "nothing scores; add 'scoring', or an effect with 'score'");
}

Ending read_ending(Reader& reader, const Value& value) {
  const Value* condition = reader.one_key_of(value, {"win", "lose", "draw"}, "an ending");
  if (condition == nullptr) return {};
  Ending ending{.outcome = condition->key() == "win"    ? Outcome::win
                           : condition->key() == "lose" ? Outcome::lose
                                                        : Outcome::draw,
                .is_for_seat = has(reader.seats_in(value["by"]), reader.seat),
                .condition = read_condition(reader, *condition, Moment::after_turn)};
  for (const Test& test : ending.condition) {
    ending.needs_no_move = ending.needs_no_move || test.kind == Test::Kind::no_move;
    ending.needs_history = ending.needs_history || test.kind == Test::Kind::repeats;
  }
  // A seat does not lose for lack of a piece that it never has.
  const Names pieces = reader.piece_names();
  if (const auto piece = std::ranges::find(pieces, (*condition)["piece"].text());
      piece != pieces.end())
    ending.is_for_seat = ending.is_for_seat && has(reader.book.roles[reader.seat].pieces,
                                                   static_cast<int>(piece - pieces.begin()));
  if (value["goes_to"].present()) read_award(reader, value["goes_to"], ending);
  return ending;
}

void read_role(Reader& reader) {
  const Value& options = reader.options;
  Role& role = reader.book.roles[reader.seat];
  for (const Value& region : options["regions"].items()) {
    const auto is_among = [&](const Names& names) {
      return std::ranges::count(names, region.key()) > 0;
    };
    if (is_among(reader.seat_names()) || is_among(reader.piece_names()) ||
        named_sites(reader.book.board, region.key()))
      reader.fault(region, cat('\'', region.key(),
                               "' is a site, a piece or a seat; give this region another name"));
    const Region read = read_region(reader, region);
    if (read.kind == Region::Kind::fixed)
      reader.book.landmarks.push_back({region.key(), reader.seat, read.sites});
  }
  for (const Value& effect : options["effects"].items())
    role.effects.push_back(read_effect(reader, effect));
  read_moves(reader);
  for (const Value& ending : options["endings"].items())
    role.endings.push_back(read_ending(reader, ending));
  for (int kind = 0; const Value& piece : options["pieces"].items()) {
    if (const Value& promotes = piece["promotes"];
        promotes.present() && (!promotes["to"].present() || !promotes["in"].present())) {
      reader.fault(promotes, "expected both 'to' and 'in', as in {to: king, in: far-rank}");
    } else if (promotes.present()) {
      role.promotions.push_back({kind, reader.find(promotes["to"], "piece", reader.piece_names()),
                                 read_region(reader, promotes["in"])});
      if (const int to = role.promotions.back().to;
          to >= 0 && has(role.pieces, kind) && !has(role.pieces, to))
        reader.fault(promotes["to"],
                     cat(reader.book.seats[reader.seat].name, " has no such piece to promote to"));
    }
    ++kind;
  }
  const Value& scoring = options["scoring"];
  if (scoring["count"].present()) role.counted = read_region(reader, scoring["count"]);
  for (const Value& bonus : scoring["bonus"].items()) {
    if (std::ranges::count(reader.seat_names(), bonus.key()) == 0)
      reader.unknown(bonus, bonus.key(), "seat", reader.seat_names());
    if (bonus.key() == reader.book.seats[reader.seat].name)
      role.bonus = reader.number(bonus, -1000, 1000);
  }
}

bool has_fit_counts(Reader& reader) {
  bool fits = true;
  for (const char* key : {"moves", "effects", "endings"}) {
    const Value& rules = reader.options[key];
    if (rules.items().size() > most_rules)
      reader.fault(rules, cat("more than the limit of ", most_rules, ' ', key));
    fits = fits && rules.items().size() <= most_rules;
  }
  if (reader.options["moves"].items().empty())
    reader.lacks("a rule book needs moves, such as 'moves: {put: {place: board}}'");
  if (reader.options["endings"].items().empty())
    reader.lacks("a rule book needs endings, such as 'endings: {stuck: {lose: no-move}}'");
  return fits;
}

void check_start(Reader& reader) {
  const Book& book = reader.book;
  Position start = start_of(book);
  judge_anew(book, start);
  if (start.is_over() && start.ending < most_rules) {
    reader.fault(reader.options["endings"].items()[start.ending],
                 cat("this is true of ", book.seats[start.subject].name,
                     " at the start, so the game is over before it begins"));
  } else if (std::ranges::count(start.out, 0) < most_seats) {
    reader.fault(reader.options["endings"], "a seat has lost at the start");
  } else if (legal_moves(book, start).empty()) {
    reader.fault(
        reader.options["moves"],
        cat(book.seats[0].name, " has no move at the start",
            start.owned[0].empty() ? ", and no piece on the board; 'start' puts some there" : ""));
  }
}

}  // namespace

bool read_equipment(Reader& reader) {
  check_parameters(reader);
  read_seats(reader);
  if (!reader.has_faults()) read_board(reader);
  if (reader.has_faults()) return false;
  read_homes(reader);
  read_pieces(reader);
  return !reader.has_faults();
}

Book read_book(const Value& options, Faults& faults) {
  Reader reader(options, faults);
  const bool is_equipped = read_equipment(reader);
  if (!has_fit_counts(reader) || !is_equipped) return {};
  read_customs(reader);
  for (; reader.seat < reader.book.seat_count; ++reader.seat) read_role(reader);
  // Players need not hear of homes that only the start uses.
  const bool uses_homes = reader.uses_homes;
  read_start(reader);
  reader.uses_homes = uses_homes;
  for (const Value& parameter : options["parameters"].items()) {
    if (!reader.has_faults() && !reader.used_parameters.contains(parameter.key()))
      reader.fault(parameter, "no rule uses this parameter; write its name in place of a number");
  }
  if (!reader.has_faults()) draw_consequences(reader);
  if (reader.has_faults()) return {};
  put_into_words(reader);
  check_start(reader);
  return std::move(reader.book);
}

}  // namespace rulebook
