// Positions on one line: `b,b,0,12/b,b,b,56 red 63`, and then any seats that have finished.
#include "rules.hpp"

namespace ludo {

using namespace parlor;

namespace {

std::uint8_t read_progress(const Rules& rules, const State& state, TokenId id,
                           std::string_view text) {
  const bool laps = rules.house().capture_first;
  if (text == "b") return in_base;
  if (text == "e" && laps) return end_of_lap;
  const std::string& owner = seats()[id.seat].name;
  const int progress = parse_integer(text).value_or(-1);
  if (progress < 0 || progress > home) {
    throw Refusal(owner, "'s token ", id.token + 1, " must be at ", laps ? "b, e" : "b",
                  " or 0 to ", home, ", not ", text);
  }
  if (progress > last_on_track && state.is_lane_closed(id.seat)) {
    throw Refusal(owner, "'s token ", id.token + 1, " cannot be at ", progress, " before ", owner,
                  " has made a capture; if it has, write * after its tokens");
  }
  return static_cast<std::uint8_t>(progress);
}

void read_tokens(const Rules& rules, std::string_view text, State& state) {
  const std::vector<std::string_view> groups = split(text, '/');
  if (std::ssize(groups) != rules.players()) {
    throw Refusal("the position has tokens for ", counted(std::ssize(groups), "seat"),
                  ", but the game has ", rules.players());
  }
  for (int seat = 0; seat < rules.players(); ++seat) {
    std::string_view group = groups[seat];
    if (rules.house().capture_first && group.ends_with('*')) {
      group.remove_suffix(1);
      state.open_lane(seat);
    }
    const std::vector<std::string_view> items = split(group, ',');
    if (std::ssize(items) != rules.tokens()) {
      throw Refusal(seats()[seat].name, " has ", counted(std::ssize(items), "token"),
                    ", but each seat has ", rules.tokens());
    }
    for (int token = 0; token < rules.tokens(); ++token) {
      state.progress[seat][token] = read_progress(rules, state, {seat, token}, items[token]);
    }
  }
}

std::uint8_t read_seat(const Rules& rules, std::string_view name) {
  std::vector<std::string> known;
  for (int seat = 0; seat < rules.players(); ++seat) {
    if (seats()[seat].name == name) return static_cast<std::uint8_t>(seat);
    known.push_back(seats()[seat].name);
  }
  throw Refusal("there is no seat ", name, "; the seats are ", join(known, ", "));
}

std::string hand_text(const House& house, const Hand& hand) {
  const std::string dice = std::string(hand.spent_sixes, '6') + join(hand.dice(), "");
  if (dice.empty()) return "-";
  if (!hand.complete) return dice + '+';
  // A 6 that is moved at once always rolls again.
  return hand.rolls_again && !house.move_each_roll ? dice + '!' : dice;
}

// Every hand that a seat can hold, and what to say of any other.
struct Hands {
  std::vector<Hand> all{Hand{}};
  std::string advice{};
};

Hands hands_of_one_die(const House& house) {
  const std::uint8_t longest_run = house.three_sixes == ThreeSixes::roll_on ? 0 : 2;
  Hands hands{.advice = longest_run == 0 ? "or one of 1 to 6" : "one of 1 to 6, 66, 6+ or 66+"};
  for (std::uint8_t plain = 1; plain < six; ++plain) hands.all.push_back({0, plain, true});
  hands.all.push_back({.sixes = 1, .complete = true, .rolls_again = true});
  for (std::uint8_t run = 1; run <= longest_run; ++run) hands.all.push_back({.spent_sixes = run});
  if (longest_run != 0) {
    hands.all.push_back({.sixes = 1, .complete = true, .rolls_again = true, .spent_sixes = 1});
  }
  return hands;
}

Hands hands_of_several_dice(const House& house) {
  const bool rolls_on = house.three_sixes == ThreeSixes::roll_on;
  const bool has_bonus = house.capture_earns_roll || house.home_earns_roll;
  Hands hands{.advice = cat("or up to two sixes and then + or one of 1 to 5",
                            has_bonus ? ", with ! after them for a bonus roll" : "",
                            rolls_on ? ", or 666!, 66! or 6!" : "")};
  for (std::uint8_t sixes = 0; sixes <= 2; ++sixes) {
    if (sixes != 0) hands.all.push_back({sixes});
    for (std::uint8_t plain = sixes == 0 ? 1 : 0; plain < six; ++plain) {
      hands.all.push_back({sixes, plain, true});
      if (has_bonus || (rolls_on && plain == 0)) hands.all.push_back({sixes, plain, true, true});
    }
  }
  if (rolls_on) hands.all.push_back({.sixes = 3, .complete = true, .rolls_again = true});
  return hands;
}

Hand read_hand(const House& house, std::string_view text) {
  const Hands hands = house.move_each_roll ? hands_of_one_die(house) : hands_of_several_dice(house);
  for (const Hand& hand : hands.all) {
    if (hand_text(house, hand) == text) return hand;
  }
  throw Refusal("the dice must be - for none, ", hands.advice, ", not ", text);
}

void read_ranks(const Rules& rules, std::span<const std::string_view> names, State& state) {
  for (const std::string_view name : names) {
    const int seat = read_seat(rules, name);
    if (state.ranks[seat] != 0) throw Refusal(name, " cannot finish twice");
    state.ranks[seat] = ++state.finished;
  }
  for (int seat = 0; seat < rules.players(); ++seat) {
    const bool all_home = rules.tokens_home(state, seat) == rules.tokens();
    if (all_home == (state.ranks[seat] != 0)) continue;
    throw Refusal(seats()[seat].name,
                  all_home ? " has all its tokens home, so name it after the dice, as finished"
                           : " is named as finished, but not all its tokens are home");
  }
}

}  // namespace

std::string Rules::position(const State& state, const Viewer& /*viewer*/) const {
  std::vector<std::string> groups;
  std::vector<std::string> finished(state.finished);
  for (int seat = 0; seat < players_; ++seat) {
    std::vector<std::string> items;
    for (const int progress : std::span(state.progress[seat]).first(tokens_)) {
      items.push_back(progress == in_base ? "b" : progress == end_of_lap ? "e" : cat(progress));
    }
    const bool has_captured = house_.capture_first && !state.is_lane_closed(seat);
    groups.push_back(cat(join(items, ","), has_captured ? "*" : ""));
    if (state.ranks[seat] != 0) finished[state.ranks[seat] - 1] = ' ' + seats()[seat].name;
  }
  return cat(join(groups, "/"), ' ', seats()[state.seat].name, ' ', hand_text(house_, state.hand),
             join(finished, ""));
}

State Rules::parse_position(std::string_view text, std::uint64_t /*seed*/) const {
  const std::string lowered = lower(text);
  const std::vector<std::string_view> fields = words(lowered);
  if (fields.size() < 3) {
    throw Refusal("a position is the tokens, the seat to act and its dice, as in ",
                  position(start(), {}));
  }
  State state = start();
  read_tokens(*this, fields[0], state);
  state.seat = read_seat(*this, fields[1]);
  state.hand = read_hand(house_, fields[2]);
  read_ranks(*this, std::span(fields).subspan(3), state);

  if (state.ranks[state.seat] != 0) throw Refusal(fields[1], " has finished, and so cannot act");
  if (is_over(state) && fields[2] != "-") throw Refusal("the game is over, so the dice must be -");
  if (state.hand.complete && usable(state).empty()) {
    throw Refusal(fields[1], " can use none of its dice, so its turn would be over");
  }
  return state;
}

}  // namespace ludo
