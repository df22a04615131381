#include "table/snapshot.hpp"

#include <algorithm>

#include "players/seating.hpp"
#include "table/lineup.hpp"

namespace parlor::host {

bool Snapshot::is_person(int seat) const { return seat != no_seat && is_human(player(seat).who); }

int Snapshot::person_count() const {
  return static_cast<int>(std::count_if(record.players.begin(), record.players.end(),
                                        [](const RecordedPlayer& p) { return is_human(p.who); }));
}

int Snapshot::person() const {
  if (is_person(session().actor().seat)) return session().actor().seat;
  const auto& steps = session().steps();
  const auto last = std::find_if(steps.rbegin(), steps.rend(), [&](const Session::Step& step) {
    return is_person(step.actor.seat);
  });
  if (last != steps.rend()) return last->actor.seat;
  for (int seat = 0; seat < std::ssize(record.players); ++seat) {
    if (is_person(seat)) return seat;
  }
  return no_seat;
}

Viewer Snapshot::viewer(int seat) const {
  Viewer eyes = session().viewer(seat);
  eyes.symbols = symbols;
  return eyes;
}

int Snapshot::turn_number() const {
  int turns = 0;
  int seat = no_seat;
  for (const Session::Step& step : session().steps()) {
    if (std::exchange(seat, step.actor.seat) != step.actor.seat) ++turns;
  }
  return turns + (session().is_over() || session().actor().seat == seat ? 0 : 1);
}

std::optional<std::size_t> Snapshot::undo_point(int seat) const {
  if (session().is_over()) return std::nullopt;
  const Rules& rules = session().rules();
  for (std::size_t index = session().steps().size(); index-- > 0;) {
    const auto& [actor, move] = session().steps()[index];
    if (!actor.is_seat() || actor.seat != seat) continue;
    const State& before = session().state_before(index);
    if (rules.turn(before).move_count > 1 || !rules.is_pass(before, move)) return index;
  }
  return std::nullopt;
}

bool Snapshot::earns_rewards(int seat) const {
  return !player(seat).assisted && !profile_name(player(seat).who).empty();
}

}  // namespace parlor::host
