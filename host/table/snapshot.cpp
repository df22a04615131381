#include "table/snapshot.hpp"

#include <algorithm>

#include "table/lineup.hpp"

namespace parlor::host {

bool Snapshot::is_person(int seat) const {
  return seat != no_seat && player(seat).who.is_person() && !has_resigned(seat);
}

bool Snapshot::has_resigned(int seat) const { return session().has_withdrawn(seat); }

bool Snapshot::is_out_of_time(int seat) const {
  return record.clock && record.clock->left(seat) == Milliseconds(0);
}

int Snapshot::person_count() const {
  int count = 0;
  for (int seat = 0; seat < std::ssize(record.players); ++seat) count += is_person(seat) ? 1 : 0;
  return count;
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

bool Snapshot::has_stand_in(int seat) const { return std::ranges::count(stand_ins, seat) > 0; }

Who Snapshot::playing(int seat) const {
  return has_stand_in(seat) ? default_bot : player(seat).who;
}

Viewer Snapshot::viewer(int holder) const {
  const bool shows_own = person_count() == 1 || (phase == Phase::move && !awaits_handover(holder));
  Viewer eyes = session().viewer(watcher.value_or(shows_own ? person() : no_seat));
  eyes.symbols = symbols;
  return eyes;
}

bool Snapshot::is_shared() const {
  return session().rules().outline().seat_secrets && person_count() > 1;
}

bool Snapshot::awaits_handover(int holder) const {
  return is_shared() && phase == Phase::move && holder != person();
}

std::optional<std::size_t> Snapshot::undo_point(int seat) const {
  if (session().is_over()) return std::nullopt;
  const Rules& rules = session().rules();
  for (std::size_t index = session().steps().size(); index-- > 0;) {
    const auto& [actor, move, turn, time_left] = session().steps()[index];
    if (!actor.is_seat() || actor.seat != seat) continue;
    const State& before = session().state_before(index);
    if (rules.turn(before).move_count > 1 || !rules.is_pass(before, move)) return index;
  }
  return std::nullopt;
}

int Snapshot::undoer() const {
  int latest = no_seat;
  std::optional<std::size_t> latest_point;
  for (int seat = 0; seat < std::ssize(record.players); ++seat) {
    const auto point = is_person(seat) ? undo_point(seat) : std::nullopt;
    if (point > latest_point) std::tie(latest, latest_point) = std::pair(seat, point);
  }
  return latest;
}

bool Snapshot::goes_on_without(int seat) const {
  const Sides& sides = session().rules().sides();
  bool keeps_a_person = person_count() == 0;
  for (int other = 0; other < std::ssize(record.players); ++other)
    keeps_a_person = keeps_a_person || (is_person(other) && sides.of(other) != sides.of(seat));
  return keeps_a_person && sides.count() - std::ssize(session().withdrawn()) > 2;
}

bool Snapshot::can_agree_draw() const {
  for (int seat = 0; seat < std::ssize(record.players); ++seat) {
    if (!is_person(seat) && !has_resigned(seat)) return false;
  }
  return !session().is_over() && !session().rules().sides().is_puzzle();
}

bool Snapshot::earns_rewards(int seat) const {
  return !record.is_practice && !player(seat).assisted && !player(seat).who.profile().empty();
}

}  // namespace parlor::host
