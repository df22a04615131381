#include "table/seated_bots.hpp"

#include "base/text.hpp"
#include "session/timing.hpp"

namespace parlor::host {

Player& SeatedBots::bot_of(const Snapshot& seen, int seat) {
  // No game knows how to go on without a seat, so this bot moves for one that has resigned.
  constexpr const char* caretaker = "easy";
  const Who who = seen.has_resigned(seat) ? caretaker : seen.playing(seat);
  std::unique_ptr<Player>& bot = bots_[{seat, who.text()}];
  if (!bot) bot = make_player(who, seen.session().variant(), Engines::allowed);
  return *bot;
}

// A bot pays for its thought, and not for being set up or for the pause after it.
NextStep SeatedBots::next_step(const Snapshot& seen, const std::atomic<bool>& stop) {
  const Session& session = seen.session();
  const int seat = session.actor().seat;
  NextStep step{seen.record, session.moves()[0]};
  std::optional<GameClock>& clock = step.timed.clock;
  const bool is_timed = clock && clock->is_running();
  const Milliseconds had = is_timed ? clock->had(clock->seat()) : Milliseconds();
  if (is_timed) step.longest_pause = had / 4;
  try {
    if (session.actor().is_chance()) {
      step.move = session.draw();
    } else if (!session.must_pass()) {
      Player& bot = bot_of(seen, seat);
      if (is_timed) {
        bot.get_ready();
        clock->start(seat);
        clock->set(seat, had);
      }
      step.move = bot.choose(session, {.stop = &stop, .clock = is_timed ? &*clock : nullptr});
    }
  } catch (const Forfeit& forfeit) {
    step.forfeit = {seat, cat(session.rules().seat_name(seat), " forfeits: ", forfeit.what())};
  }
  if (is_timed && !clock->stop()) step.forfeit = out_of_time(session, seat);
  return step;
}

}  // namespace parlor::host
