#include "session/timing.hpp"

namespace parlor::host {

Stop out_of_time(const Session& session, int seat) {
  const Rules& rules = session.rules();
  const Sides& sides = rules.sides();
  const std::string reason = sides.name(sides.of(seat)) + " has run out of time";
  bool loses = sides.is_puzzle();
  for (int rival = 0; rival < rules.seat_count(); ++rival) {
    loses = loses || (sides.of(rival) != sides.of(seat) && !session.has_withdrawn(rival) &&
                      rules.can_ever_win(session.state(), rival));
  }
  if (loses) return {seat, reason};
  return {.reason = reason + ", but nobody else could win", .drawn = true};
}

void play_in_time(Record& record, Move move) {
  const Actor actor = record.session.actor();
  record.session.play(move);
  if (!record.clock || !actor.is_seat() || record.session.has_withdrawn(actor.seat)) return;
  record.clock->add_increment(actor.seat);
  record.session.note_time(record.clock->left(actor.seat));
}

void rewind_with_clock(Record& record, std::size_t count) {
  record.session.rewind(count);
  set_clock_by_steps(record);
}

void set_clock_by_steps(Record& record) {
  if (!record.clock) return;
  record.clock = GameClock(record.clock->control(), record.session.rules().seat_count());
  for (const Session::Step& step : record.session.steps()) {
    if (step.time_left) record.clock->set(step.actor.seat, *step.time_left);
  }
}

}  // namespace parlor::host
