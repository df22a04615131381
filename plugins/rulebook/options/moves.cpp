#include "options/moves.hpp"

#include <algorithm>
#include <parlor/grid.hpp>

#include "options/conditions.hpp"
#include "options/geometry.hpp"
#include "options/regions.hpp"

namespace rulebook {

using namespace parlor;

namespace {

std::vector<Sites> whole_lines(const Board& board) {
  std::vector<Sites> lines;
  for (int direction = 0; direction < std::ssize(board.directions); direction += 2) {
    for (int middle = 0; middle < board.size(); ++middle) {
      Sites& line = lines.emplace_back();
      for (const int way : {direction, direction + 1}) {
        for (int site = middle; site != no_site; site = board.next(site, way)) line.add(site);
      }
    }
  }
  return lines;
}

class MoveReader {
 public:
  MoveReader(Reader& reader, const Value& value)
      : reader_(reader), book_(reader.book), board_(book_.board), value_(value) {}

  MoveRule read() {
    const Value* way = reader_.one_key_of(
        value_, {"place", "fall", "step", "slide", "hop", "leap", "fly", "remove"}, "a move");
    if (way == nullptr) return {};
    verb_ = way->key();
    rule_.kind = verb_ == "place"                      ? Kind::place
                 : verb_ == "fall"                     ? Kind::fall
                 : verb_ == "remove"                   ? Kind::remove
                 : verb_ == "hop"                      ? Kind::hop
                 : verb_ == "step" || verb_ == "slide" ? Kind::slide
                                                       : Kind::leap;
    check_keys();
    rule_.capture = !has("capture")                     ? Capture::none
                    : value_["capture"].text() == "may" ? Capture::may
                                                        : Capture::must;
    read_pieces();
    read_ends(*way);
    if (rule_.kind == Kind::fall) read_gravity(*way);
    if (rule_.kind == Kind::leap) read_leaps(*way);
    if (rule_.kind == Kind::slide || rule_.kind == Kind::hop) read_rays(*way);
    if (has("push")) read_push(value_["push"]);
    read_conditions();
    read_order();
    return std::move(rule_);
  }

 private:
  using Kind = MoveRule::Kind;

  bool has(const char* key) const { return value_[key].present(); }

  void check_keys() {
    const auto only_with = [&](const char* key, std::string_view verbs) {
      Names all;
      for (const std::string_view verb : words(verbs)) all.emplace_back(verb);
      if (has(key) && std::ranges::count(all, verb_) == 0)
        reader_.fault(value_[key], cat(key, " goes with ", listed(all), ", not with ", verb_));
    };
    for (const char* key : {"from", "chain"}) only_with(key, "step slide hop leap fly");
    for (const char* key : {"over", "distance", "straight"}) only_with(key, "step slide hop");
    only_with("lift", "hop");
    only_with("push", "step");
    only_with("to", "fall step slide hop leap");
    only_with("capture", "place step slide hop leap fly");
    only_with("piece", "place fall step slide hop leap fly");
    const auto needs = [&](const char* key, bool is_asked, const char* other) {
      if (is_asked && !has(other)) reader_.fault(value_[key], cat("this needs '", other, "' too"));
    };
    needs("straight", has("straight") && !has("after"), "chain");
    needs("lift", has("lift"), "capture");
    needs("forced", value_["forced"].text() == "longest", "chain");
    if (value_["forced"].text() == "longest" && value_["capture"].text() != "must")
      reader_.fault(value_["forced"], "this needs 'capture: must' too");
    needs("optional", has("optional"), "after");
  }

  // Without those that other pieces promote to.
  Mask unpromoted(Mask kinds) const {
    Mask plain = kinds;
    for (const Value& piece : reader_.options["pieces"].items()) {
      if (piece["promotes"]["to"].present())
        plain &= ~reader_.find_all(piece["promotes"]["to"], "piece", reader_.piece_names());
    }
    return plain != 0 ? plain : kinds;
  }

  void read_push(const Value& push) {
    for (const char* key : {"capture", "distance", "over", "chain"}) {
      if (has(key)) reader_.fault(value_[key], cat("a push is one step, and has no ", key));
    }
    rule_.kind = Kind::push;
    rule_.to = both(pieces_of(bit(book_.seat_count) - 1), read_region(reader_, value_["to"]));
    rule_.pushes_in_order = push.kind() == Value::Kind::map;
    const auto count = [&](const Value& value) {
      return value.present() ? reader_.range(value, Plain::exactly, 0, max_grid_side) : Range{0, 0};
    };
    if (!rule_.pushes_in_order)
      rule_.pushed = reader_.range(push, Plain::exactly, 1, max_grid_side);
    rule_.pushed_own = count(push["own"]);
    rule_.pushed_enemy = count(push["enemy"]);
  }

  void read_pieces() {
    const Mask own = book_.roles[reader_.seat].pieces;
    Names known = reader_.piece_names();
    known.emplace_back("wall");
    rule_.pieces = own;
    if (has("piece")) {
      const Mask named = reader_.find_all(value_["piece"], "piece", known);
      const bool names_wall = rulebook::has(named, static_cast<int>(book_.pieces.size()));
      rule_.pieces = (named & own) | (names_wall ? bit(wall) : 0);
    } else if (rule_.adds()) {
      rule_.pieces = (own & book_.from_hand) != 0 ? own & book_.from_hand : unpromoted(own);
    }
    rule_.picks_pieces = rule_.pieces != own;
    if (!rulebook::has(reader_.seats_in(value_["by"]), reader_.seat)) rule_.pieces = 0;
  }

  void read_ends(const Value& way) {
    const Region empty = empty_sites(book_);
    const bool names_ends = verb_ == "place" || verb_ == "fly" || verb_ == "remove";
    const Value& ends = names_ends ? way : value_["to"];
    const Capture landing = rule_.kind == Kind::hop ? Capture::none : rule_.capture;
    rule_.to = rule_.kind == Kind::remove ? except(fixed(board_.all), empty)
               : landing == Capture::none ? empty
               : landing == Capture::may  ? either(empty, enemies(reader_))
                                          : enemies(reader_);
    if (ends.present()) rule_.to = both(std::move(rule_.to), read_region(reader_, ends));
    rule_.from = read_region(reader_, value_["from"]);
  }

  void read_gravity(const Value& way) {
    rule_.headings = read_headings(reader_, way);
    if (rule_.headings.size() > 1 || board_.shape == Board::Shape::graph)
      reader_.fault(way, "a piece falls in one direction of a grid, such as down");
  }

  void read_leaps(const Value& way) {
    rule_.reach.assign(board_.size(), verb_ == "fly" ? board_.all : Sites());
    if (way.kind() == Value::Kind::list && verb_ == "leap") {
      if (board_.shape != Board::Shape::rectangle)
        reader_.fault(way, "[files, ranks] needs a square grid; give a number of steps");
      const int files = reader_.number(way.items()[0], 0, max_grid_side);
      const int ranks = reader_.number(way.items()[1], files == 0 ? 1 : 0, max_grid_side);
      for (const int from : board_.all) {
        board_.all.for_each([&](int to) {
          const auto [x, y] = board_.places[to] - board_.places[from];
          if (std::minmax({std::abs(x), std::abs(y)}) == std::minmax({files, ranks}))
            rule_.reach[from].add(to);
        });
      }
    } else if (verb_ == "leap") {
      const Range steps = reader_.range(way, Plain::exactly, 1, 2 * max_grid_side);
      for (const int from : board_.all) {
        const std::vector<int> distances = reader_.whole.distances_from(Sites::of(from));
        board_.all.for_each([&](int to) {
          if (steps.has(distances[to])) rule_.reach[from].add(to);
        });
      }
    }
  }

  void read_distance() {
    const Value& distance = value_["distance"];
    const bool is_hop = rule_.kind == Kind::hop;
    if (verb_ == "slide") rule_.distance = {1, Range::endless};
    if (!distance.present()) return;
    const Names lengths{"", "pieces-in-line", "die", "farthest"};
    if (const auto word = std::ranges::find(lengths, distance.text());
        word != lengths.end() && !word->empty()) {
      rule_.length = static_cast<MoveRule::Length>(word - lengths.begin());
      rule_.distance = {1, Range::endless};
      if (is_hop) reader_.fault(distance, "the distance of a hop is a range from 1, or any");
      if (distance.text() == "die" && book_.rolls.empty())
        reader_.fault(distance, "this rule book has no dice");
    } else {
      rule_.distance = reader_.range(distance, Plain::exactly, 1, most_sites);
      if (is_hop && rule_.distance.least > 1)
        reader_.fault(distance, cat("the distance of a hop begins at 1; write 1-",
                                    rule_.distance.least, " or any"));
    }
  }

  void read_rays(const Value& way) {
    rule_.headings = read_headings(reader_, way);
    read_distance();
    const bool is_hop = rule_.kind == Kind::hop;
    const Region pieces =
        rule_.capture == Capture::must ? enemies(reader_) : pieces_of(bit(book_.seat_count) - 1);
    rule_.over = has("over") ? read_region(reader_, value_["over"]) : is_hop ? pieces : Region();
    if (!is_hop) rule_.over = either(empty_sites(book_), std::move(rule_.over));
    const Range steps = is_hop ? Range{2, 2 * rule_.distance.most} : rule_.distance;
    rule_.reach.resize(board_.size());
    for (const Heading& heading : rule_.headings) {
      heading.from.for_each([&](int from) {
        int site = from;
        for (int step = 1;
             step <= steps.most && (site = board_.next(site, heading.direction)) != no_site;
             ++step) {
          if (step >= steps.least) rule_.reach[from].add(site);
        }
      });
    }
    if (rule_.length == MoveRule::Length::pieces_in_line) rule_.lines = whole_lines(board_);
    if (!is_hop && rule_.distance.most == 1 && !has("straight"))
      rule_.kind = Kind::leap;  // nothing can be in its way
  }

  void read_conditions() {
    rule_.guard = read_guard(reader_, value_);
    rule_.is_plain = rule_.guard.when.empty() && rule_.guard.unless.empty();
    rule_.must = read_condition(reader_, value_["must"], Moment::in_turn);
    rule_.never = read_condition(reader_, value_["never"], Moment::in_turn);
  }

  void read_order() {
    rule_.takes_longest = value_["forced"].text() == "longest";
    const bool is_forced = rule_.takes_longest || value_["forced"].boolean();
    rule_.priority = is_forced                         ? Priority::forced
                     : value_["last_resort"].boolean() ? Priority::last_resort
                                                       : Priority::usual;
    if (is_forced && value_["last_resort"].boolean())
      reader_.fault(value_["last_resort"], "a move is either forced or a last resort");
    rule_.is_chain = has("chain");
    rule_.is_straight = value_["straight"].boolean();
    rule_.lifts_late = value_["lift"].text() == "after-turn";
    rule_.is_optional = value_["optional"].boolean();
    rule_.may_break_chain = value_["chain"].text() == "may";
  }

  Reader& reader_;
  const Book& book_;
  const Board& board_;
  const Value& value_;
  std::string verb_;
  MoveRule rule_;
};

// Whether two moves may start and end on the same sites.
bool may_coincide(const MoveRule& a, const MoveRule& b) {
  if (a.pieces == 0 || b.pieces == 0 || a.priority != b.priority || a.travels() != b.travels())
    return false;
  if (!a.travels()) return true;
  for (std::size_t site = 0; site < a.reach.size() && (a.pieces & b.pieces) != 0; ++site) {
    if ((a.reach[site] & b.reach[site]).any()) return true;
  }
  return false;
}

bool have_one_result(const MoveRule& a, const MoveRule& b) {
  const auto is_simple = [](const MoveRule& rule) {
    return rule.must.empty() && rule.never.empty() && !rule.is_chain &&
           rule.kind != MoveRule::Kind::push &&
           (rule.kind != MoveRule::Kind::hop || rule.capture == Capture::none);
  };
  return is_simple(a) && is_simple(b) && a.adds() == b.adds() && a.effects == b.effects &&
         a.followers == b.followers;
}

void find_twins(Role& role) {
  for (int later = 0; later < std::ssize(role.moves); ++later) {
    for (int earlier = 0; earlier < later; ++earlier) {
      MoveRule& a = role.moves[earlier];
      MoveRule& b = role.moves[later];
      if (!may_coincide(a, b)) continue;
      if (have_one_result(a, b)) b.twins |= bit(earlier);
      a.rivals |= bit(later);
      b.rivals |= bit(earlier);
    }
  }
}

// A stone beside an empty site has a group that is not surrounded, if its effects only capture.
bool is_safe_beside_empty(const Role& role, int seat, const MoveRule& rule) {
  const auto only_captures = [](const EffectRule& effect) {
    return effect.kind == EffectRule::Kind::capture;
  };
  if (!rule.adds() || has(rule.pieces, wall) || !rule.must.empty() || rule.never.size() != 1 ||
      !std::ranges::all_of(role.effects, only_captures))
    return false;
  const Test& test = rule.never[0];
  if (test.kind != Test::Kind::count || test.range.least < 1) return false;
  const Region& region = test.regions[0];
  if (region.kind != Region::Kind::both || region.parts[0].kind != Region::Kind::moved)
    return false;
  const Region& groups = region.parts[1];
  return groups.kind == Region::Kind::surrounded && groups.parts.size() == 1 &&
         groups.parts[0].kind == Region::Kind::seats && has(groups.parts[0].members, seat);
}

}  // namespace

void read_moves(Reader& reader) {
  const Value& moves = reader.options["moves"];
  const Names names = keys_of(moves);
  Role& role = reader.book.roles[reader.seat];
  for (const Value& move : moves.items()) role.moves.push_back(MoveReader(reader, move).read());
  const int count = static_cast<int>(role.moves.size());
  for (int number = 0; number < count; ++number) {
    MoveRule& rule = role.moves[number];
    const Value& after = moves.items()[number]["after"];
    const Mask leaders = reader.find_all(after, "move", names) | (rule.is_chain ? bit(number) : 0);
    if (rule.pieces == 0) continue;
    if (!after.present()) role.openers[static_cast<int>(rule.priority)] |= bit(number);
    for (int leader = 0; leader < count; ++leader)
      role.moves[leader].followers |= has(leaders, leader) ? bit(number) : 0;
    rule.is_safe_beside_empty = is_safe_beside_empty(role, reader.seat, rule);
  }
  for (int effect = 0; const Value& value : reader.options["effects"].items()) {
    const Mask leaders =
        value["after"].present() ? reader.find_all(value["after"], "move", names) : ~Mask{0};
    const bool is_for_seat = has(reader.seats_in(value["by"]), reader.seat);
    for (int number = 0; number < count && is_for_seat; ++number)
      role.moves[number].effects |= has(leaders, number) ? bit(effect) : 0;
    ++effect;
  }
  if (!reader.has_faults()) find_twins(role);
}

int most_moves_by(const Board& board, const MoveRule& rule) {
  const int sites = board.all.count();
  if (!rule.travels()) return sites * std::popcount(rule.pieces);
  int moves = 0;
  for (const int site : board.all) moves += rule.pieces == 0 ? 0 : rule.reach[site].count();
  // Any move but a push leads from a site of the seat's to one that is not.
  return rule.kind == MoveRule::Kind::push ? moves : std::min(moves, (sites * sites / 4) + 1);
}

}  // namespace rulebook
