#include "table/succession.hpp"

#include "base/text.hpp"

namespace parlor::host {
namespace {

// Says why it stopped early, if it did.
std::optional<std::string> play_again(const Session& old, Session& session) {
  for (std::size_t step = 0; step < old.steps().size(); ++step) {
    const auto stop = [&](std::string_view reason) {
      const std::string name = old.name_of(step, old.viewer());
      return cat("move ", step + 1, " of ", old.steps().size(),
                 name == "?" ? "" : cat(", ", name, ','), " no longer fits", reason);
    };
    const Actor was = old.steps()[step].actor;
    if (session.is_over()) return stop(": the game is over");
    if (session.actor().kind != was.kind || session.actor().seat != was.seat)
      return stop(cat(": it is now `", session.status(), '`'));
    try {
      session.play(session.parse(old.name_of(step, old.rules().referee())));
    } catch (const Error& error) {
      // The reason might name a hand.
      return stop(session.hides_moves_from(session.viewer()) ? "" : cat(": ", error.what()));
    }
  }
  return std::nullopt;
}

// Moves that were cut off get another try, unless a person has played on since.
SnapshotPtr game_to_replay(const Table& table) {
  SnapshotPtr last = table.snapshot();
  const std::vector<Session::Step>& steps = last->session().steps();
  const std::size_t given = table.opening()->session().steps().size();
  if (!table.settings().cut_from || steps.size() < given) return last;
  const bool has_played_on =
      std::ranges::any_of(std::span(steps).subspan(given), [&](const auto& step) {
        return step.actor.is_seat() && last->player(step.actor.seat).who.is_person();
      });
  return has_played_on ? last : table.settings().cut_from;
}

}  // namespace

void check_successor(const Snapshot& game, const Variant& newer) {
  Lineup lineup;
  for (int seat = 0; seat < game.session().rules().seat_count(); ++seat)
    lineup.push_back({game.playing(seat)});
  lineup.resize(newer.rules->seat_count(), {.who = default_bot});
  check_lineup(lineup, newer, Engines::allowed);
}

std::shared_ptr<Table> successor_of(const Table& outdated) {
  const SnapshotPtr last = outdated.snapshot();
  const SnapshotPtr source = game_to_replay(outdated);
  const Session& old = source->session();
  Record record{.session = Session(last->newer_rules, old.seed()),
                .id = fresh_id(),
                .players = last->record.players,
                .is_practice = true};
  Session& session = record.session;
  record.players.resize(session.rules().seat_count(), {.who = default_bot});
  if (last->record.clock) set_clock(record, last->record.clock->control());
  const std::optional<std::string> misfit = play_again(old, session);
  const bool is_whole = !misfit && session.rules().seat_count() == old.rules().seat_count();
  if (is_whole && !session.is_over()) {
    for (const int seat : old.withdrawn()) {
      if (!session.has_withdrawn(seat)) session.withdraw(seat);
    }
    if (old.stopped()) session.stop(*old.stopped());
  }

  TableSettings settings = outdated.settings();
  settings.warnings = {misfit ? cat("the rules have changed, and ", *misfit,
                                    ". The whole game stays saved, as ", source->record.id)
                              : "the rules have changed, and all moves so far still fit"};
  settings.cut_from = misfit ? source : nullptr;
  auto table = std::make_shared<Table>(OpenGame{std::move(record)}, settings);
  const Saves saves(settings.data_folder);
  try {
    const bool is_safe = table->opening()->saved;
    if (is_safe && source != last) saves.remove(last->record.id);
    if (is_safe && is_whole && source->record.is_practice) {
      saves.remove(source->record.id);
    } else {
      saves.note_copy(source->record);
    }
  } catch (const Error& error) {
    table->tell(error.what());
  }
  return table;
}

}  // namespace parlor::host
