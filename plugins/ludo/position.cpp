// Positions on one line: `b,b,0,12/b,b,b,56 red 63`, and then any seats that have finished.
#include "rules.hpp"

namespace ludo {

using namespace parlor;

namespace {

using State = Rules::State;

void read_tokens(const Rules& rules, std::string_view text, State& state) {
  const std::vector<std::string_view> groups = split(text, '/');
  if (std::ssize(groups) != rules.players()) {
    throw Refusal("the position has tokens for ", counted(std::ssize(groups), "seat"),
                  ", but the game has ", rules.players());
  }
  for (int seat = 0; seat < rules.players(); ++seat) {
    const std::vector<std::string_view> items = split(groups[seat], ',');
    if (std::ssize(items) != rules.tokens()) {
      throw Refusal(seats()[seat].name, " has ", counted(std::ssize(items), "token"),
                    ", but each seat has ", rules.tokens());
    }
    for (int token = 0; token < rules.tokens(); ++token) {
      if (items[token] == "b") continue;
      const int progress = parse_integer(items[token]).value_or(-1);
      if (progress < 0 || progress > home) {
        throw Refusal(seats()[seat].name, "'s token ", token + 1, " must be at b or 0 to ", home,
                      ", not ", items[token]);
      }
      state.progress[seat][token] = static_cast<std::uint8_t>(progress);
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

Hand read_hand(std::string_view text) {
  Hand hand;
  if (text == "-") return hand;
  std::string_view rest = text;
  for (; hand.sixes < 2 && rest.starts_with('6'); rest.remove_prefix(1)) ++hand.sixes;
  if (rest == "+" && hand.sixes > 0) return hand;
  hand.complete = true;
  if (rest.size() == 1 && rest[0] >= '1' && rest[0] <= '5') {
    hand.plain = static_cast<std::uint8_t>(rest[0] - '0');
  } else if (!rest.empty()) {
    throw Refusal("the dice must be - for none, or up to two sixes and then + or one of 1 to 5, ",
                  "not ", text);
  }
  return hand;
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
      items.push_back(progress == in_base ? "b" : cat(progress));
    }
    groups.push_back(join(items, ","));
    if (state.ranks[seat] != 0) finished[state.ranks[seat] - 1] = ' ' + seats()[seat].name;
  }
  const std::string dice = join(state.hand.dice(), "");
  return cat(join(groups, "/"), ' ', seats()[state.seat].name, ' ',
             dice.empty() ? "-" : cat(dice, state.hand.complete ? "" : "+"), join(finished, ""));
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
  state.hand = read_hand(fields[2]);
  read_ranks(*this, std::span(fields).subspan(3), state);

  if (state.ranks[state.seat] != 0) throw Refusal(fields[1], " has finished, and so cannot act");
  if (is_over(state) && fields[2] != "-") throw Refusal("the game is over, so the dice must be -");
  if (state.hand.complete && usable(state).empty()) {
    throw Refusal(fields[1], " can use none of its dice, so its turn would be over");
  }
  return state;
}

}  // namespace ludo
