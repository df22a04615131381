#include "options/conditions.hpp"

#include <algorithm>
#include <parlor/grid.hpp>

#include "options/geometry.hpp"
#include "options/regions.hpp"

namespace rulebook {

using namespace parlor;

namespace {

class ConditionReader {
 public:
  ConditionReader(Reader& reader, const Value& value, Moment moment)
      : reader_(reader),
        book_(reader.book),
        value_(value),
        is_in_turn_(moment == Moment::in_turn) {}

  Condition read() {
    if (value_.kind() == Value::Kind::text) return {read_word()};
    if (value_["piece"].present())
      kinds_ = reader_.find_all(value_["piece"], "piece", reader_.piece_names());
    check_company("exactly", {"line"});
    check_company("along", {"line"});
    check_company("count", {"connect", "reach", "some"});
    check_company("piece", {"line", "connect", "reach", "left", "hand"});
    read_pieces();
    read_counters();
    if (tests_.empty() && value_.present())
      reader_.fault(value_,
                    "this says nothing to test; write a condition such as {line: 4} or no-move");
    return std::move(tests_);
  }

 private:
  using Kind = Test::Kind;

  bool has(const char* key) const { return value_[key].present(); }

  void check_company(const char* key, const Names& partners) {
    if (has(key) && std::ranges::none_of(
                        partners, [&](const std::string& partner) { return has(partner.c_str()); }))
      reader_.fault(value_[key], cat(key, " goes with ", listed(partners)));
  }

  void only_in_endings(const Value& where) {
    if (is_in_turn_) reader_.fault(where, "only an ending can ask this");
  }

  Region own_pieces() const {
    const Region own = pieces_of(bit(reader_.seat));
    return has("piece") ? both(own, pieces_of_kind(kinds_)) : own;
  }

  Test read_word() {
    const std::string name(trim(value_.text()));
    Names known = keys_of(reader_.options["effects"]);
    if (const auto effect = std::ranges::find(known, name); effect != known.end())
      return {.kind = Kind::applied, .members = bit(static_cast<int>(effect - known.begin()))};
    if (name == "full-board") return {.range = {0, 0}, .regions = {empty_sites(book_)}};
    if (name == "one-group") return {.kind = Kind::one_group, .regions = {own_pieces()}};
    if (name == "two-passes" || name == "all-pass") {
      book_.counts_passes = true;
      if (book_.passing == Passing::never)
        reader_.fault(value_, "nobody can pass; add 'passing: true'");
      return {.kind = Kind::passes, .range = {name == "two-passes" ? 2 : book_.seat_count}};
    }
    if (name == "no-move") {
      only_in_endings(value_);
      if (book_.passing == Passing::always)
        reader_.fault(value_,
                      "a seat can always pass, so this never holds; end the game by two-passes");
      return {.kind = Kind::no_move};
    }
    known.insert(known.end(), {"no-move", "full-board", "one-group", "two-passes", "all-pass"});
    reader_.unknown(value_, name, "condition of one word, and no effect", known);
    return {.kind = Kind::no_move};
  }

  Range how_many(int otherwise, int most) {
    return has("count") ? reader_.range(value_["count"], Plain::at_least, 0, most)
                        : Range{otherwise};
  }

  void read_pieces() {
    if (has("line")) {
      const Plain plain = value_["exactly"].boolean() ? Plain::exactly : Plain::at_least;
      tests_.push_back({.kind = Kind::line,
                        .range = reader_.range(value_["line"], plain, 2, max_grid_side),
                        .is_new = is_in_turn_,
                        .along = axes_of(book_.board, read_headings(reader_, value_["along"])),
                        .regions = {own_pieces()}});
    }
    if (has("connect")) {
      const int sides = static_cast<int>(value_["connect"].items().size());
      Test& test = tests_.emplace_back(
          Test{.kind = Kind::connect, .range = how_many(sides, sides), .regions = {own_pieces()}});
      test.range.least = std::max(test.range.least, 1);
      for (const Value& side : value_["connect"].items())
        test.regions.push_back(read_region(reader_, side));
    }
    if (has("reach")) {
      const Region goal = read_region(reader_, value_["reach"]);
      tests_.push_back({.range = how_many(1, most_sites),
                        .regions = {both(own_pieces(), goal), own_pieces(), goal}});
    }
    if (has("some"))
      tests_.push_back(
          {.range = how_many(1, most_sites), .regions = {read_region(reader_, value_["some"])}});
    if (has("none"))
      tests_.push_back({.range = {0, 0}, .regions = {read_region(reader_, value_["none"])}});
    if (has("left")) {
      tests_.push_back({.kind = Kind::left,
                        .range = reader_.range(value_["left"], Plain::at_most, 0, 9999),
                        .members = kinds_,
                        .regions = {own_pieces()}});
    }
  }

  Test& add(Kind kind, const char* key, Plain plain, int least) {
    return tests_.emplace_back(Test{
        .kind = kind, .range = reader_.range(value_[key], plain, least, 7000), .members = kinds_});
  }

  void read_counters() {
    if (has("hand")) {
      add(Kind::hand, "hand", Plain::exactly, 0);
      if (book_.from_hand == 0) reader_.fault(value_["hand"], "this rule book has no hands");
    }
    if (has("score")) {
      add(Kind::score, "score", Plain::at_least, -7000);
      if (!book_.has_scoring)
        reader_.fault(value_["score"], "nothing scores; add 'scoring', or an effect with 'score'");
    }
    if (has("turn")) {
      // The state counts the turns that are complete.
      Range& turns = add(Kind::turn, "turn", Plain::exactly, 1).range;
      const bool is_open = turns.most == Range::endless;
      if (is_in_turn_) turns = {turns.least - 1, is_open ? turns.most : turns.most - 1};
      book_.counted_turns = std::max(book_.counted_turns, is_open ? turns.least : turns.most + 1);
    }
    if (has("die")) {
      add(Kind::die, "die", Plain::exactly, 0);
      if (book_.rolls.empty()) reader_.fault(value_["die"], "this rule book has no dice");
    }
    if (has("quiet_moves")) {
      Range& turns = add(Kind::quiet, "quiet_moves", Plain::at_least, 1).range;
      turns = {turns.least * book_.seat_count,
               std::min(turns.most * book_.seat_count, Range::endless)};
      book_.counts_quiet_moves = true;
    }
    if (has("repeats")) {
      if (add(Kind::repeats, "repeats", Plain::at_least, 2).range.least > 100)
        reader_.fault(value_["repeats"], "expected a number from 2 to 100");
      only_in_endings(value_["repeats"]);
      book_.counts_repeats = true;
    }
  }

  Reader& reader_;
  Book& book_;
  const Value& value_;
  bool is_in_turn_;
  Mask kinds_ = ~Mask{0};
  Condition tests_;
};

}  // namespace

Condition read_condition(Reader& reader, const Value& value, Moment moment) {
  return ConditionReader(reader, value, moment).read();
}

Guard read_guard(Reader& reader, const Value& record) {
  return {read_condition(reader, record["when"], Moment::in_turn),
          read_condition(reader, record["unless"], Moment::in_turn)};
}

int cost_of(const Condition& condition) {
  int cost = 0;
  for (const Test& test : condition) {
    cost += test.kind >= Test::Kind::line && test.kind <= Test::Kind::one_group ? 40 : 1;
    for (const Region& region : test.regions) cost += cost_of(region);
  }
  return cost;
}

}  // namespace rulebook
