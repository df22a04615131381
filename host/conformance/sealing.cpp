#include "conformance/sealing.hpp"

#include "base/text.hpp"
#include "conformance/leaks.hpp"

namespace parlor::host {
namespace {

// Two moves that are still sealed must leave another seat and its bot with the same.
std::optional<std::string> telltale(const Rules& rules, State one, State other, int seat,
                                    std::uint64_t seed) {
  const Viewer viewer = rules.viewer(seat);
  const std::string who = seat == no_seat ? "the public" : rules.seat_name(seat);
  if (all_shown(rules, one, viewer) != all_shown(rules, other, viewer))
    return "the view, the position, the score or the moves tell it to " + who;
  rules.redraw(one, seat, seed);
  rules.redraw(other, seat, seed);
  if (rules.key(one) != rules.key(other) ||
      all_shown(rules, one, rules.referee()) != all_shown(rules, other, rules.referee()))
    return "`redraw` does not replace it for " + who;
  return std::nullopt;
}

}  // namespace

std::optional<std::string> flaw_in_sealed_move(const Rules& rules, const State& before, Move move,
                                               Random& random) {
  const int turns = rules.sealed_turns(before);
  if (!rules.turn(before).actor.is_seat()) return "chance acts in a round of sealed moves";
  if (turns == 1) return std::nullopt;
  const auto after = [&](Move made) {
    State state = before;
    rules.play(state, made);
    return state;
  };
  const State real = after(move);
  if (!rules.turn(real).actor.is_seat() || rules.sealed_turns(real) != turns - 1)
    return cat("`sealed_turns` was ", turns, ", but no turn with ", turns - 1, " follows");

  Moves moves;
  const int mover = rules.turn(before, moves).seat;
  std::span<Move> others = moves.all();
  random.shuffle(others);
  for (const Move other : others.first(std::min<std::size_t>(others.size(), 4))) {
    for (int seat = no_seat; seat < rules.seat_count(); ++seat) {
      if (seat == mover) continue;
      if (const auto leak = telltale(rules, real, after(other), seat, random.next()))
        return cat(rules.name_move(before, move, rules.referee()), " is sealed, but ", *leak);
    }
  }
  return std::nullopt;
}

}  // namespace parlor::host
