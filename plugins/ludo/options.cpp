// Declares the options, and reads the house rules from them.
#include <algorithm>
#include <parlor/text.hpp>

#include "house.hpp"

namespace ludo {

using namespace parlor;

namespace {

// Each in the order of its enumeration.
std::vector<std::string> finish_names() { return {"exact", "bounce", "any"}; }
std::vector<std::string> three_sixes_names() { return {"lose-turn", "send-back", "roll-on"}; }

template <class Choice>
Choice read_choice(const Value& value, const std::vector<std::string>& names) {
  return static_cast<Choice>(std::ranges::find(names, value.text()) - names.begin());
}

Bits<1> read_numbers(const Value& list, Faults& faults) {
  Bits<1> numbers;
  for (const Value& item : list.items()) {
    if (numbers.has(item.integer())) faults.add(item, cat(item.integer(), " is named twice"));
    numbers.add(item.integer());
  }
  return numbers;
}

void read_bonuses(const Value& list, House& house, Faults& faults) {
  for (const Value& item : list.items()) {
    bool& earns = item.text() == "capture" ? house.capture_earns_roll : house.home_earns_roll;
    if (earns) faults.add(item, cat(item.text(), " is named twice"));
    earns = true;
  }
}

}  // namespace

std::vector<Option> declared_options() {
  return {
      option("players", "Seats at the board", type::integer(2, max_players))
          .defaults_to(4)
          .main()
          .seats(),
      option("tokens", "Tokens of each seat", type::integer(1, max_tokens)).defaults_to(4).main(),
      option("enter_on", "The rolls that bring a token out of its base",
             type::list(type::integer(1, six)))
          .defaults_to(Value::list({six})),
      option("move_each_roll", "A 6 is spent before the next roll, instead of rolling on first",
             type::boolean())
          .defaults_to(false),
      option("three_sixes", "What a third 6 in a row does", type::choice(three_sixes_names()))
          .defaults_to("lose-turn"),
      option("bonus_roll", "What else earns another roll: a capture, or a token coming home",
             type::list(type::choice({"capture", "home"})))
          .defaults_to(Value::list()),
      option("safe", "The safe squares, in steps after each entry square",
             type::list(type::integer(0, quarter - 1)))
          .defaults_to(Value::list({0, 8})),
      option("blockades", "Two tokens of one seat on a square bar the way to its rivals",
             type::boolean())
          .defaults_to(false),
      option("capture_first", "A seat's tokens go round again until it has made a capture",
             type::boolean())
          .defaults_to(false),
      option("finish", "Home takes an exact roll, bounces a token back, or takes any that reaches",
             type::choice(finish_names()))
          .defaults_to("exact"),
      option("teams", "Seats that sit opposite each other play as partners", type::boolean())
          .defaults_to(false),
  };
}

House read_house(const Value& options, Faults& faults) {
  House house{.enter_on = read_numbers(options["enter_on"], faults),
              .safe = read_numbers(options["safe"], faults),
              .finish = read_choice<Finish>(options["finish"], finish_names()),
              .three_sixes = read_choice<ThreeSixes>(options["three_sixes"], three_sixes_names()),
              .move_each_roll = options["move_each_roll"].boolean(),
              .blockades = options["blockades"].boolean(),
              .capture_first = options["capture_first"].boolean(),
              .teams = options["teams"].boolean()};
  read_bonuses(options["bonus_roll"], house, faults);

  if (house.teams && options["players"].integer() != max_players) {
    faults.add(options["teams"],
               cat("two teams need 4 players, not ", options["players"].integer()));
  }
  if (house.enter_on.empty()) {
    faults.add(options["enter_on"], "no token could leave its base; name a roll, as in [6]");
  }
  if (house.capture_first && house.safe.count() == quarter) {
    faults.add(options["safe"],
               "every square is safe, so no seat could make the capture that capture_first asks "
               "for; leave a square out");
  }
  return house;
}

}  // namespace ludo
