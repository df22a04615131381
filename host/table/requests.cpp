// What people ask of a table.
#include "base/text.hpp"
#include "players/seating.hpp"
#include "session/timing.hpp"
#include "table/table.hpp"
#include "table/timekeeping.hpp"

namespace parlor::host {
namespace {

void require_person(int seat, const Snapshot& now) {
  now.session().require_running();
  if (seat < 0 || seat >= std::ssize(now.record.players) || !now.is_person(seat))
    throw Error(Code::bad_argument, "no person has that seat");
}

void require_turn(int seat, Phase phase, const Snapshot& now) {
  const int actor = now.session().actor().seat;
  if (now.phase == phase && seat == actor) return;
  if (now.phase == Phase::halted) throw Error(Code::plugin_fault, now.fault);
  const std::string& name = now.session().rules().seat_name(actor);
  if (now.phase == Phase::busy || seat != actor)
    throw Error(Code::illegal_move, "it is ", name, "'s turn");
  throw Error(Code::illegal_move, name,
              now.phase == Phase::roll ? " must roll first" : " is to move, not to roll");
}

}  // namespace

void Table::submit(Asker asker, std::string_view move) {
  change([&](Snapshot& next) {
    require_seen(asker, next);
    require_turn(asker.seat, Phase::move, next);
    play_in_time(next.record, next.session().parse(move));
  });
}

void Table::roll(Asker asker) {
  change([&](Snapshot& next) {
    require_seen(asker, next);
    require_turn(asker.seat, Phase::roll, next);
    next.record.session.play(next.session().draw());
  });
}

std::string Table::hint(Asker asker) {
  const SnapshotPtr asked = snapshot();
  require_seen(asker, *asked);
  require_turn(asker.seat, Phase::move, *asked);
  const Session& session = asked->session();
  const Move move = make_player(default_bot, session.variant())->choose(session, {});
  change([&](Snapshot& next) {
    require_seen(asker, next);
    next.record.players.at(asker.seat).assisted = true;
  });
  return session.rules().name_move(session.state(), move, asked->viewer(asker.seat));
}

void Table::undo(Asker asker) {
  change([&](Snapshot& next) {
    require_seen(asker, next);
    require_person(asker.seat, next);
    const auto point = next.undo_point(asker.seat);
    if (!point)
      throw Error(Code::bad_argument, next.session().rules().seat_name(asker.seat),
                  " has no move to take back");
    rewind_with_clock(next.record, *point);
    next.record.players[asker.seat].assisted = true;
  });
}

void Table::resign(int seat) { forfeit(seat, "resigned"); }

void Table::forfeit(int seat, std::string_view deed) {
  change([&](Snapshot& next) {
    require_person(seat, next);
    drop_out(next, {seat, cat(next.session().rules().seat_name(seat), ' ', deed)});
  });
}

void Table::agree_draw(Asker asker) {
  change([&](Snapshot& next) {
    require_seen(asker, next);
    if (!next.can_agree_draw())
      throw Error(Code::unsupported, next.session().rules().sides().is_puzzle()
                                         ? "a puzzle has no draw"
                                         : "a bot does not agree to a draw");
    next.record.session.stop({.reason = "agreed", .drawn = true});
  });
}

void Table::quit() {
  change([&](Snapshot& next) {
    next.record.session.stop({.reason = "counted as it stood"});
    for (RecordedPlayer& player : next.record.players) player.assisted = true;
  });
}

void Table::hand_over(int seat, const Who& bot) {
  change([&](Snapshot& next) {
    require_person(seat, next);
    make_player(bot, next.session().variant());
    next.record.players[seat].who = bot;
  });
}

}  // namespace parlor::host
