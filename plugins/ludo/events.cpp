// What a roll or a move does, in words and for animations.
#include "rules.hpp"

namespace ludo {

using namespace parlor;

namespace {

std::string title(int seat) { return capitalised(seats()[seat].name); }

Event unused_dice(int seat, const std::vector<int>& dice) {
  return {Effect::say, seat, {}, cat(title(seat), " cannot use the ", join(dice, " or the "))};
}

void tell_foul(const Rules& rules, const State& before, Events& events) {
  const int seat = before.seat;
  events.push_back({Effect::say, seat, {}, cat(title(seat), " loses the turn to a third 6")});
  if (const auto token = rules.forfeited_token(before)) {
    const TokenId id{seat, *token};
    events.push_back({Effect::move,
                      seat,
                      {rules.site(id, before.progress[seat][*token]), rules.site(id, in_base)},
                      cat(title(seat), "'s token ", *token + 1, " goes back to its base")});
  }
}

void tell_roll(const Rules& rules, const State& before, const State& after, int roll,
               Events& events) {
  const int seat = before.seat;
  events.push_back({Effect::roll, seat, {}, cat(title(seat), " rolls a ", roll)});
  if (rules.is_foul(before.hand, roll)) {
    tell_foul(rules, before, events);
    return;
  }
  const Hand rolled = rules.with_roll(before.hand, roll);
  if (rolled.complete && !after.hand.complete) events.push_back(unused_dice(seat, rolled.dice()));
}

Event journey(const Rules& rules, const State& before, TokenId id, int die) {
  const int from = before.progress[id.seat][id.token];
  const int to = rules.advanced(before, from, die);
  const int steps = from == in_base ? 1 : to == home ? home - from : die;
  Event event{Effect::move, id.seat, {rules.site(id, from)}};
  for (int step = 1; step <= steps; ++step) {
    event.sites.push_back(rules.site(id, rules.advanced(before, from, step)));
  }
  const std::string token = cat("token ", id.token + 1);
  if (from == in_base || to == home) {
    event.words = cat(title(id.seat), " brings ", token, to == home ? " home" : " out");
    return event;
  }
  event.words = cat(title(id.seat), " moves ", token, " by ", die);
  if (pips_gained(to) != pips_gained(from) + die) {
    event.words += is_on_track(to) ? ", past its closed lane" : ", bouncing back from home";
  }
  return event;
}

}  // namespace

void Rules::events(const State& before, Move move, const Viewer& /*viewer*/, Events& events) const {
  State after = before;
  play(after, move);
  const int seat = before.seat;
  if (!before.hand.complete) {
    tell_roll(*this, before, after, static_cast<int>(move), events);
    return;
  }

  const TokenId id{seat, token_of(move)};
  const int progress = after.progress[seat][id.token];
  events.push_back(journey(*this, before, id, die_of(move)));
  const auto hit = victim(before, progress);
  if (hit) {
    events.push_back({Effect::move,
                      seat,
                      {site(id, progress), site(*hit, in_base)},
                      cat(title(seat), " sends ", title(hit->seat), "'s token ", hit->token + 1,
                          " back to its base")});
  }
  if (after.closed_lanes != before.closed_lanes) {
    events.push_back({Effect::say, seat, {}, cat(title(seat), "'s lane is now open")});
  }

  if (after.ranks[seat] != 0) {
    constexpr std::array places{"first", "second", "third"};
    const std::string feat = house_.teams ? " has all its tokens home"
                                          : cat(" finishes ", places.at(after.finished - 1));
    events.push_back({Effect::say, seat, {}, title(seat) + feat});
    return;
  }
  if (earns_roll(hit.has_value(), progress) && !before.hand.rolls_again) {
    events.push_back({Effect::say, seat, {}, cat(title(seat), " earns another roll")});
  }
  Hand left = before.hand;
  left.remove(die_of(move));
  if (!after.hand.complete && !left.dice().empty())
    events.push_back(unused_dice(seat, left.dice()));
}

}  // namespace ludo
