#include "table/timekeeping.hpp"

#include "session/timing.hpp"

namespace parlor::host {

void drop_out(Snapshot& next, Stop how) {
  Session& session = next.record.session;
  if (how.loser != no_seat && next.goes_on_without(how.loser)) {
    session.withdraw(how.loser);
  } else {
    session.stop(std::move(how));
  }
}

void start_clock(Snapshot& next) {
  const Session& session = next.session();
  const Actor actor = session.actor();
  const bool bot_thinks = next.phase == Phase::busy && actor.is_seat() && !session.must_pass() &&
                          !next.has_resigned(actor.seat);
  if (next.record.clock && (next.phase == Phase::move || next.phase == Phase::roll || bot_thinks))
    next.record.clock->start(actor.seat);
}

bool stop_clock(Snapshot& next) {
  if (!next.record.clock || next.record.clock->stop()) return true;
  drop_out(next, out_of_time(next.session(), next.record.clock->seat()));
  return false;
}

std::optional<Milliseconds> time_to_flag(const Snapshot& now) {
  const std::optional<GameClock>& clock = now.record.clock;
  return clock && clock->is_running() ? std::optional(clock->left(clock->seat())) : std::nullopt;
}

}  // namespace parlor::host
