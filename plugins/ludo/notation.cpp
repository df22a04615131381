// How moves are written and refused.
#include "rules.hpp"

namespace ludo {

using namespace parlor;

namespace {

// Whose blockade stops the token, and where.
std::string blockade_in_way(const Rules& rules, const State& state, int from, int die) {
  const int square = *rules.first_barred(state, from, die, rules.barred_to(state, state.seat));
  int owner = 0;
  while (!rules.house().are_rivals(owner, state.seat) ||
         !rules.blockades_of(state, owner).has(square))
    ++owner;
  return cat(seats()[owner].name, "'s blockade on ", track_site(square));
}

}  // namespace

std::string Rules::name_move(const State& state, Move move) {
  return state.hand.complete ? cat(token_of(move) + 1, ':', die_of(move)) : cat(move);
}

Move Rules::parse_move(const State& state, std::string_view text) const {
  const std::string& mover = seats()[state.seat].name;
  if (!state.hand.complete) {
    const int roll = parse_integer(text).value_or(0);
    if (roll >= 1 && roll <= six) return roll;
    throw Refusal(mover, " is to roll, and a die shows 1 to 6, not ", text);
  }
  const std::vector<std::string_view> parts = split(text, ':');
  const auto number = parse_integer(parts.front());
  const auto die = parse_integer(parts.back());
  if (parts.size() != 2 || !number || !die) {
    throw Refusal(text, " is not a move; write TOKEN:DIE, such as ",
                  name_move(state, usable(state).first()));
  }
  if (*number < 1 || *number > tokens_) {
    throw Refusal("there is no token ", *number, "; each seat has ", counted(tokens_, "token"));
  }
  const std::vector<int> dice = state.hand.dice();
  if (std::ranges::count(dice, *die) == 0) {
    throw Refusal(mover, " has no ", *die, " to spend, only ", join(dice, " and "));
  }
  const int progress = state.progress[state.seat][*number - 1];
  const std::string token = cat("token ", *number);
  switch (hindrance(state, progress, *die, barred_to(state, state.seat))) {
    case Hindrance::is_home:
      throw Refusal(token, " is already home");
    case Hindrance::stays_in_base:
      throw Refusal(token, " needs ", entering_rolls(house_), " to leave its base");
    case Hindrance::overshoots:
      throw Refusal(token, " is ", counted(home - progress, "square"),
                    " from home, which takes an exact roll");
    case Hindrance::blockade:
      throw Refusal(token, " is stopped by ", blockade_in_way(*this, state, progress, *die));
    case Hindrance::none:
      break;
  }
  return spend(*number - 1, *die);
}

}  // namespace ludo
