// What a roll or a move does, in words and for animations.
#include "rules.hpp"

namespace ludo {

using namespace parlor;

namespace {

std::string title(int seat) { return capitalised(seats()[seat].name); }

// The turn passes, and these dice are lost.
Event unused_dice(int seat, const std::vector<int>& dice) {
  return {Effect::say, seat, {}, cat(title(seat), " cannot use the ", join(dice, " or the "))};
}

void tell_roll(const Rules::State& before, int roll, bool turn_ends, Events& events) {
  const int seat = before.seat;
  events.push_back({Effect::roll, seat, {}, cat(title(seat), " rolls a ", roll)});
  if (!turn_ends) return;
  if (roll == six) {
    events.push_back({Effect::say, seat, {}, cat(title(seat), " loses the turn to a third 6")});
    return;
  }
  std::vector<int> dice = before.hand.dice();
  dice.push_back(roll);
  events.push_back(unused_dice(seat, dice));
}

Event journey(const Rules& rules, TokenId id, int from, int die) {
  const int to = advanced(from, die);
  Event event{Effect::move, id.seat, {rules.site(id, from)}};
  for (int progress = advanced(from, 1); progress <= to; ++progress) {
    event.sites.push_back(rules.site(id, progress));
  }
  const std::string token = cat("token ", id.token + 1);
  if (from == in_base || to == home) {
    event.words = cat(title(id.seat), " brings ", token, to == home ? " home" : " out");
  } else {
    event.words = cat(title(id.seat), " moves ", token, " by ", die);
  }
  return event;
}

}  // namespace

void Rules::events(const State& before, Move move, const Viewer& /*viewer*/, Events& events) const {
  State after = before;
  play(after, move);
  const int seat = before.seat;
  const bool turn_ends = after.seat != seat;
  if (!before.hand.complete) {
    tell_roll(before, static_cast<int>(move), turn_ends, events);
    return;
  }

  const TokenId id{seat, token_of(move)};
  const int progress = after.progress[seat][id.token];
  events.push_back(journey(*this, id, before.progress[seat][id.token], die_of(move)));
  if (const auto hit = victim(before, progress)) {
    events.push_back({Effect::move,
                      seat,
                      {site(id, progress), site(*hit, in_base)},
                      cat(title(seat), " sends ", title(hit->seat), "'s token ", hit->token + 1,
                          " back to its base")});
  }

  std::vector<int> left = before.hand.dice();
  left.erase(std::ranges::find(left, die_of(move)));
  if (after.ranks[seat] != 0) {
    constexpr std::array places{"first", "second", "third"};
    events.push_back(
        {Effect::say, seat, {}, cat(title(seat), " finishes ", places.at(after.finished - 1))});
  } else if (turn_ends && !left.empty()) {
    events.push_back(unused_dice(seat, left));
  }
}

}  // namespace ludo
