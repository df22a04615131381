#include "table/table.hpp"

#include <algorithm>

#include "base/log.hpp"
#include "base/text.hpp"
#include "os/crash.hpp"
#include "players/seating.hpp"
#include "session/timing.hpp"
#include "table/timekeeping.hpp"

namespace parlor::host {
namespace {

// How often a table that waits looks for the moves of another process, and how long it leaves that
// process to play a bot's answer.
constexpr Milliseconds time_between_looks(300);
constexpr Milliseconds time_for_the_other(2000);
// A signal may end the process at any time, and its save should show the clock as it was.
constexpr Milliseconds time_between_clock_saves(2000);

// No game knows how to go on without a seat, so this bot moves for one that has resigned.
constexpr const char* caretaker = "easy";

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

// The same moves by the same players.
bool is_same_game(const Record& one, const Record& other) {
  return one.session.is_over() == other.session.is_over() &&
         one.session.withdrawn() == other.session.withdrawn() &&
         std::ranges::equal(one.session.steps(), other.session.steps(), {}, &Session::Step::move,
                            &Session::Step::move) &&
         std::ranges::equal(one.players, other.players, {}, &RecordedPlayer::who,
                            &RecordedPlayer::who);
}

void warn(Snapshot& snapshot, std::string_view warning) {
  const std::string text = printable(warning);
  if (std::count(snapshot.warnings.begin(), snapshot.warnings.end(), text) == 0) {
    snapshot.warnings.push_back(text);
  }
}

Phase phase_of(const Snapshot& snapshot, bool people_roll) {
  const Session& session = snapshot.session();
  if (session.is_over()) return Phase::counting;
  if (!snapshot.is_person(session.actor().seat) || session.must_pass()) return Phase::busy;
  if (session.actor().is_seat()) return Phase::move;
  return people_roll && session.moves().size() > 1 ? Phase::roll : Phase::busy;
}

FinishedGame result_of(const Snapshot& snapshot) {
  const Variant& variant = snapshot.session().variant();
  const Result result = snapshot.session().result();
  const Sides& sides = variant.rules->sides();
  const int full_score = variant.rules->outline().full_score;
  FinishedGame game{snapshot.record.id, variant.name, variant.rewards.table,
                    variant.rewards.ranking};
  for (int seat = 0; seat < variant.rules->seat_count(); ++seat) {
    if (!snapshot.earns_rewards(seat)) continue;
    const int place = sides.place_of(result.ranks, seat);
    Placing& placing =
        game.placings.emplace_back(Placing{.name = snapshot.player(seat).who.profile(),
                                           .rank = place,
                                           .won = sides.winner(result.ranks) == sides.of(seat),
                                           .xp = variant.rewards.xp_for(sides.count(), place)});
    if (game.ranking == Ranking::score) {
      placing.mark = result.scores[seat];
    } else if (full_score > 0) {
      placing.mark = 100.0 * result.scores[seat] / full_score;
    }
  }
  return game;
}

}  // namespace

Table::Listener::Listener(Table& table, std::function<void()> wake) : table_(table) {
  const Lock lock(table.mutex_);
  entry_ = table.listeners_.insert(table.listeners_.end(), std::move(wake));
}

Table::Listener::~Listener() {
  const Lock lock(table_.mutex_);
  table_.listeners_.erase(entry_);
}

Table::Table(OpenGame game, TableSettings settings)
    : settings_(std::move(settings)),
      save_(Saves(settings_.data_folder), game.record.id, std::move(game.save)) {
  Snapshot first{.record = std::move(game.record)};
  const Variant& variant = first.session().variant();
  Lineup& lineup = first.record.players;
  for (const std::string& warning : settings_.warnings) warn(first, warning);
  if (lineup.empty()) {
    for (const Who& who : seat_players({}, *variant.rules)) lineup.push_back({who});
  }
  seat_stand_ins(first);
  Lineup playing = lineup;
  for (const int seat : first.stand_ins) playing[seat].who = first.playing(seat);
  check_lineup(playing, variant, Engines::allowed);
  first.symbols = seat_symbols(lineup, *variant.rules);
  first.phase = phase_of(first, settings_.people_roll);

  first.saved = true;
  publish(std::move(first));
  try {
    change([](Snapshot& /*as it is*/) {});
  } catch (const StaleRevision&) {
    change([](Snapshot& /*as the other process left it*/) {});
  }
  opening_ = now_;
  thread_ = std::thread(&Table::run, this);
}

Table::~Table() {
  {
    const Lock lock(mutex_);
    closing_ = true;
    stop_thinking_ = true;
  }
  changed_.notify_all();
  thread_.join();
  save_clock();
}

SnapshotPtr Table::snapshot() const {
  const Lock lock(mutex_);
  return now_;
}

SnapshotPtr Table::wait(std::uint64_t revision, Milliseconds limit) const {
  Lock lock(mutex_);
  changed_.wait_for(lock, limit, [&] { return now_->revision != revision; });
  return now_;
}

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

void Table::outdate(VariantPtr newer) {
  const std::lock_guard writing(writing_);
  Snapshot next = *snapshot();
  next.newer_rules = std::move(newer);
  if (next.record.clock) next.record.clock->stop();
  publish(std::move(next));
}

void Table::tell(std::string_view warning) {
  const std::lock_guard writing(writing_);
  Snapshot next = *snapshot();
  warn(next, warning);
  publish(std::move(next));
}

void Table::require_seen(Asker asker, const Snapshot& now) const {
  const Lock lock(mutex_);
  if (asker.revision < position_revision_ || asker.revision > now.revision || now.newer_rules)
    throw StaleRevision();
  now.session().require_running();
}

void Table::change(const std::function<void(Snapshot&)>& edit, const Snapshot* thinker) {
  const std::lock_guard writing(writing_);
  follow();
  Snapshot next = *snapshot();
  if (thinker != nullptr && is_same_game(next.record, thinker->record))
    next.record.clock = thinker->record.clock;
  const bool is_in_time = stop_clock(next);
  if (is_in_time) edit(next);
  if (!is_same_game(next.record, snapshot()->record)) {
    next.phase = phase_of(next, settings_.people_roll);
    next.fault.clear();
  }
  start_clock(next);
  save(next);
  publish(std::move(next));
  if (!is_in_time) throw StaleRevision();
}

// Takes up what another process has saved. A table that has moves of its own which it could not
// save keeps them.
bool Table::follow() {
  Snapshot next = *snapshot();
  const std::optional<std::string> bytes = next.saved ? save_.news() : std::nullopt;
  if (!bytes) return false;
  try {
    Record newer = parse_record(*bytes, next.session().shared_variant());
    if (newer.players.size() != next.record.players.size()) return false;
    if (!is_same_game(newer, next.record))
      warn(next, "this game is being played in another window too; its moves show here");
    newer.id = next.record.id;
    next.record = std::move(newer);
  } catch (const Error&) {
    return false;  // `save` leaves the file alone, and says so
  }
  save_.accept(*bytes);
  seat_stand_ins(next);
  // Whoever ended the game counts it.
  next.phase = next.session().is_over() ? Phase::over : phase_of(next, settings_.people_roll);
  start_clock(next);
  publish(std::move(next), true);
  return true;
}

// The record keeps its engine, which plays again as soon as the command line names it.
void Table::seat_stand_ins(Snapshot& next) const {
  next.stand_ins.clear();
  for (int seat = 0; seat < std::ssize(next.record.players); ++seat) {
    const Who& who = next.player(seat).who;
    if (!who.protocol() || std::ranges::count(settings_.engines, who) > 0) continue;
    next.stand_ins.push_back(seat);
    warn(next, cat(default_bot, " plays for ", quote(who.name()),
                   ", since an engine starts only when --player names it"));
  }
}

void Table::save(Snapshot& next) {
  try {
    save_.write(next.record);
    next.saved = true;
  } catch (const Error& error) {
    if (follow()) throw StaleRevision();
    next.saved = false;
    warn(next, cat("the game is not being saved: ", error.what()));
  }
}

// Nobody need hear of it. If it fails, the next move's save says why.
void Table::save_clock() try {
  const std::lock_guard writing(writing_);
  next_clock_save_ = Clock::now() + time_between_clock_saves;
  if (const SnapshotPtr now = snapshot(); now->saved && time_to_flag(*now) && !now->newer_rules)
    save_.write(now->record);
} catch (const Error& error) {
  log::debug(error.what());
}

// Of a new position, all thought about the old one is void.
void Table::publish(Snapshot next, bool is_followed) {
  const SnapshotPtr last = snapshot();
  const bool is_new_position = !last || !is_same_game(last->record, next.record);
  next.revision = last ? last->revision + 1 : 1;
  auto published = std::make_shared<const Snapshot>(std::move(next));

  const Lock lock(mutex_);
  now_ = std::move(published);
  if (is_new_position) {
    position_revision_ = now_->revision;
    position_time_ = Clock::now();
    is_following_ = is_followed;
    stop_thinking_ = true;
  }
  changed_.notify_all();
  for (const auto& wake : listeners_) wake();
}

std::string Table::how_to_see_again() const {
  return cat("in the game that is saved as ",
             Saves(settings_.data_folder).unfinished_file(opening_->record.id).string(), "\n");
}

void Table::run() {
  const CrashNote note([this] { return how_to_see_again(); });
  Lock lock(mutex_);
  while (now_->phase == Phase::counting || (!closing_ && now_->phase != Phase::over)) {
    const SnapshotPtr seen = now_;
    // The other process may have the engine itself.
    const bool is_others_turn =
        is_following_ && (seen->has_stand_in(seen->session().actor().seat) ||
                          Clock::now() < position_time_ + time_for_the_other);
    const bool is_busy = seen->phase == Phase::busy && !is_others_turn && !seen->newer_rules;
    const Milliseconds patience =
        std::min(time_between_looks, time_to_flag(*seen).value_or(time_between_looks));
    if (!is_busy && seen->phase != Phase::counting &&
        changed_.wait_for(lock, patience, [&] { return closing_ || now_ != seen; }))
      continue;
    stop_thinking_ = closing_;
    lock.unlock();
    try {
      if (seen->phase == Phase::counting) {
        count_result(*seen);
      } else if (is_busy) {
        take_step(*seen);
      } else {
        wait_on(*seen);
      }
    } catch (const std::exception& failure) {
      const std::lock_guard writing(writing_);
      if (Snapshot next = *snapshot(); is_same_game(next.record, seen->record)) {
        next.phase = Phase::halted;
        if (next.record.clock) next.record.clock->stop();
        next.fault = printable(failure.what());
        publish(std::move(next));
      }
    }
    lock.lock();
  }
  lock.unlock();
  bots_.clear();  // engines are told to quit while their thread still lives
}

void Table::wait_on(const Snapshot& seen) try {
  if (time_to_flag(seen) == Milliseconds(0)) return change([](Snapshot& /*as it is*/) {});
  if (Clock::now() >= next_clock_save_) save_clock();
  const std::lock_guard writing(writing_);
  follow();
} catch (const StaleRevision&) {
  return;  // the time has run out, or another process was quicker
}

void Table::take_step(const Snapshot& seen) {
  // A bot pays for its thought, and not for being set up or for the pause after it.
  Snapshot thinker = seen;
  std::optional<GameClock>& clock = thinker.record.clock;
  const bool is_timed = clock && clock->is_running();
  const Milliseconds had = is_timed ? clock->had(clock->seat()) : Milliseconds();
  const Session& session = seen.session();
  const int seat = session.actor().seat;
  Move move = session.moves()[0];  // a forced pass
  std::optional<Stop> forfeited;
  try {
    if (session.actor().is_chance()) {
      move = session.draw();
    } else if (!session.must_pass()) {
      const Who who = seen.has_resigned(seat) ? caretaker : seen.playing(seat);
      std::unique_ptr<Player>& bot = bots_[{seat, who.text()}];
      if (!bot) bot = make_player(who, session.variant(), Engines::allowed);
      if (is_timed) {
        bot->get_ready();
        clock->start(seat);
        clock->set(seat, had);
      }
      move = bot->choose(session, {.stop = &stop_thinking_, .clock = is_timed ? &*clock : nullptr});
    }
  } catch (const Forfeit& forfeit) {
    forfeited = {seat, cat(session.rules().seat_name(seat), " forfeits: ", forfeit.what())};
  }
  if (is_timed && !clock->stop()) forfeited = out_of_time(session, seat);

  const Milliseconds pause = is_timed ? std::min(settings_.pause, had / 4) : settings_.pause;
  if (Lock lock(mutex_);
      changed_.wait_until(lock, position_time_ + pause, [this] { return stop_thinking_.load(); }))
    return;
  try {
    change(
        [&](Snapshot& next) {
          require_seen({seat, seen.revision}, next);
          forfeited ? drop_out(next, *forfeited) : play_in_time(next.record, move);
        },
        &thinker);
  } catch (const StaleRevision&) {
    return;  // the next round looks at the position as it is now
  }
}

// The save stays among the unfinished until the result has counted, so a failure loses nothing.
void Table::count_result(Snapshot next) {
  const FinishedGame game = result_of(next);
  bool counted = game.placings.empty();
  try {
    if (!counted) {
      const Store store(settings_.data_folder);
      const auto fresh = store.count(game);
      next.awards = fresh ? *fresh : store.awards(game.id);
      counted = true;
    }
    if (next.saved) save_.retire();
  } catch (const Error& error) {
    warn(next, error.what());
    if (!counted) {
      warn(next, next.saved ? "the result will count when `parlor play --resume` opens this game"
                            : "the result is not counted");
    }
  }
  next.phase = Phase::over;
  const std::lock_guard writing(writing_);
  next.newer_rules = snapshot()->newer_rules;
  publish(std::move(next));
}

}  // namespace parlor::host
